// The app wrote the folder and its backup. They hold each kind of thing that is new in release 3.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readReplayFile } from '../../../electron/cli/play-file';
import { findInvitation } from '../../../shared/challenges/invitation';
import { parsePack } from '../../../shared/levels/parse-pack';
import { unwrapPage } from '../../../shared/replay/read-page';
import { simulate } from '../../../shared/replay/simulate';
import { parseEntries } from '../../../shared/store/ledger/ledger-text';
import { entriesOf, golden } from '../../shared/migration/data-folder';
import { launchedOn, restoredFrom } from './golden-folder';

const ADA = '34499162-9011-4f45-883b-cc9e17cf3251';
const STROLL = { game: 'pod-chase', mode: 'echo-custom', name: 'stroll' };
const WEEK_1 = { game: 'pod-chase', mode: 'classic', name: 'week 1' };
const shared = (name) => golden(`release-3-shared/${name}`);

describe.each([
  ['the data folder', () => launchedOn('release-3-data')],
  ['its backup', () => restoredFrom(golden('release-3-club.rewindbackup'))],
])('%s', (_name, open) => {
  test('has its players, with their settings and what they did', async () => {
    const { store, household } = await open();
    expect(household.players).toMatchObject({
      first: {
        name: 'Zoë',
        language: 'en',
        size: 1.25,
        holding: 'toggle',
        padJobs: { A: 'B' },
        stickSensitivity: 0.8,
      },
      [ADA]: { name: 'Ada', size: 1 },
    });
    expect(await entriesOf(store, 'puzzles')).toEqual({
      '2027-01-01': {
        count: 1,
        onTheDay: true,
        win: { selves: 3, stars: 3, attempt: 1, rewinds: 0 },
      },
    });
    expect(Object.values(await entriesOf(store, 'bests'))).toEqual([-3, -1]);
    expect(Object.values(await entriesOf(store, 'tries'))).toMatchObject([
      { challenge: STROLL, count: 1 },
    ]);
    expect(await entriesOf(store, 'stars', ADA)).toEqual({ 'pod-chase/echo#1': 3 });
    const { file } = (await entriesOf(store, 'to-continue', ADA))['pod-chase/classic#main'];
    expect(await store.replays.read(`replays/${file}`)).toMatchObject({
      owner: ADA,
      autosave: 'parked',
      frames: 3,
    });
    const { top } = await store.boards.board({ ...WEEK_1, rules: 1, board: 'pure' });
    expect(top).toMatchObject([{ name: 'Zoë', score: 22 }]);
  });

  test('has its league and its tables, whose rounds play as they did', async () => {
    const { store } = await open();
    const ledger = await store.ledger.read();
    const all = (kind) => ledger.all(kind).map(({ value }) => value);
    expect(all('leagues')).toMatchObject([
      {
        name: 'Autumn term',
        challenges: [STROLL, WEEK_1],
        members: ['Zoë', 'Bo', 'Cy', 'Di'],
        spellings: [['Zoë', 'Zoe'], ['Bo'], ['Cy'], ['Di']],
      },
    ]);
    expect(all('challenges')).toMatchObject([{ challenge: STROLL }]);
    expect(all('friends-bests')).toMatchObject([{ name: 'Bo', win: { selves: 1, turns: 3 } }]);
    expect(all('table-rows')).toMatchObject([
      { name: 'Zoë', owner: 'first', challenge: STROLL, win: { selves: 1, turns: 5 } },
      { name: 'Cy', challenge: WEEK_1, score: 73 },
      { name: 'Cy', challenge: WEEK_1, score: 22, program: true },
      { name: 'Bo', challenge: STROLL, win: { selves: 1, turns: 3 } },
    ]);
    for (const { file, challenge } of [...all('table-rows'), ...all('challenges')]) {
      const { round, disagreement } = simulate(await store.replays.read(`replays/${file}`));
      expect([round.challenge.name, disagreement]).toEqual([challenge.name, null]);
    }
  });
});

test.each([
  ['program.rewind', { program: true, frames: 50, rewinds: 1, challenge: { name: 'friday club' } }],
  ['race-with-program.rewind', { frames: 50, ghost: { player: 'Bo', program: true } }],
  ['level-challenge.rewind', { frames: 0, challenge: { name: 'stroll' } }],
  ['challenge-page.html', { frames: 0, challenge: { name: 'friday club' } }],
])('%s reads as its round', (name, expected) => {
  const replay = readReplayFile(shared(name));
  expect(replay).toMatchObject({ ...expected, warnings: [] });
  expect(simulate(replay).disagreement).toBeNull();
});

test('a pack’s page, here without its program, reads as its pack', () => {
  const page = readFileSync(shared('pack-page.html'), 'utf8');
  expect(parsePack(unwrapPage(page, 'page', 'pack'), 'page')).toMatchObject({
    pack: { name: 'Mine', entries: [{ level: { name: 'Stroll' } }] },
  });
});

test('an invitation with a check is intact', () => {
  expect(findInvitation(readFileSync(shared('invitation.txt'), 'utf8'))).toEqual({
    challenge: { game: 'pod-chase', mode: 'classic', name: 'zoë’s c++ club' },
    intact: true,
  });
});

test('a challenge that was taken off the list reads as one', () => {
  expect(parseEntries('unlisted', readFileSync(shared('unlisted.jsonl')))).toEqual({
    entries: [
      { kind: 'unlisted', player: null, subject: 'pod-chase/classic/friday club', value: true },
    ],
    damagedLines: [],
  });
});
