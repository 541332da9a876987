import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { without, withSettings } from '../../../shared/household';
import { mergeSettings } from '../../../shared/store/settings/merge-settings';
import { formatSettings, parseSettings } from '../../../shared/store/settings/stored-settings';

const golden = (name) =>
  readFileSync(new URL(`../../fixtures/golden/${name}`, import.meta.url), 'utf8');
const GOLDEN = golden('settings-with-players.json');
const ADA = '0b9c6f1e-52d3-4a7e-9c41-7d2f80a6e315';
const { stored } = parseSettings(GOLDEN);
const changed = (id, change) => ({
  ...stored,
  household: withSettings(stored.household, id, change),
});

test('the golden file of two players reads as it always has, and is written back the same', () => {
  expect(parseSettings(GOLDEN).damaged).toEqual([]);
  expect(parseSettings(formatSettings(stored))).toMatchObject({ stored, isOwn: true });
  expect(stored.household).toMatchObject({
    playing: ADA,
    players: {
      first: { name: 'Zoë', progress: { 'pod-chase/par': { 1: 3, 2: 0 } } },
      [ADA]: { name: 'Ada', keys: { 'breakout/left': ['Q'] } },
    },
  });
  expect(JSON.parse(formatSettings(stored))).toMatchObject(JSON.parse(GOLDEN));
});

test('the file of someone who plays alone says nothing of players', () => {
  expect(formatSettings(parseSettings(golden('settings.json')).stored)).not.toMatch(
    /"play(ers|ing)"/,
  );
});

test('a first player who was removed stays removed', () => {
  const text = formatSettings({ ...stored, household: without(stored.household, 'first') });
  expect(Object.keys(parseSettings(text).stored.household.players)).toEqual([ADA]);
});

test('damage to one player costs only that value, and a turn for nobody goes to the oldest', () => {
  const text = GOLDEN.replace('"Q"', '7').replace(`"playing": "${ADA}"`, '"playing": "x"');
  const reading = parseSettings(text);
  expect(reading.damaged).toEqual(['keys']);
  expect(reading.stored.household).toEqual({
    ...changed(ADA, { keys: {} }).household,
    playing: 'first',
  });
});

test('an edit of the file and a change in the app meet player by player', () => {
  const ours = changed(ADA, { keys: { undo: ['U'] } });
  const { players } = mergeSettings(stored, ours, changed('first', { name: 'Zoe' })).household;
  expect(players.first).toEqual({ ...stored.household.players.first, name: 'Zoe' });
  expect(players[ADA]).toEqual(ours.household.players[ADA]);

  const removed = { ...stored, household: without(stored.household, ADA) };
  expect(mergeSettings(stored, removed, stored)).toEqual(removed);
});
