import { expect, test } from 'vitest';
import {
  arrange,
  corrected,
  headingOf,
  playerOf,
  search,
  tagOf,
} from '../../../renderer/screens/replays/library-query';
import { shelve } from '../../../renderer/screens/replays/shelves';
import { Line } from '../../../shared/engine/history/line';
import { ARCADE } from '../../../shared/games/boxball/arcade';
import { echo } from '../../../shared/games/pod-chase/echo/rules';

const entry = (name, game, player, day, score, frames) => ({
  file: { token: name, name },
  definition: { id: { game, mode: 'classic', rules: 1 } },
  title: '',
  owner: null,
  slot: null,
  rewinds: 0,
  use: 'kept',
  date: `2026-01-0${day}T00:00:00Z`,
  ...{ player, score, frames },
});

const ENTRIES = [
  entry('1', 'breakout', 'Zoë', 1, 500, 900),
  { ...entry('2', 'pod-chase', 'Ade', 2, 500, 50), challenge: { name: 'friday club', attempt: 1 } },
  entry('3', 'breakout', 'Ade', 3, null, null),
  entry('4', 'boxball', 'Émile', 4, 20, 4000),
];

const HOUSEHOLD = { playing: 'first', players: { first: { name: 'Zoltan' } } };

const found = (query, corrections = new Map()) =>
  search(ENTRIES, { text: '', game: '', order: 'newest', ...query }, corrections, HOUSEHOLD)
    .map(({ file }) => file.name)
    .join('');

test('every word must match, whatever its case and accents', () => {
  expect(['zoe', 'ADE pod', 'boxball', 'zoe pod'].map((text) => found({ text }))).toEqual([
    '1',
    '2',
    '4',
    '',
  ]);
  expect(found({ game: 'breakout' })).toBe('31');
});

test.each([
  ['newest', '4321'],
  ['oldest', '1234'],
  ['score', '2143'],
  ['length', '4123'],
  ['player', '3241'],
])('sorted by %s, with ties going to the newest', (order, names) => {
  expect(found({ order })).toBe(names);
});

test('a try is found by its challenge', () => {
  expect(found({ text: 'Friday pod' })).toBe('2');
});

test('a false score or length is sorted by the real one', () => {
  const none = new Map();
  expect(corrected(none, ENTRIES[0], { score: 500, frames: 900, owner: null })).toBe(none);
  const corrections = corrected(none, ENTRIES[0], { score: 5, frames: 10 });
  expect(found({ order: 'score' }, corrections)).toBe('2413');
  expect(found({ order: 'length' }, corrections)).toBe('4213');
});

test('a puzzle goes by the name of its stage, unless it has a title', () => {
  const line = Line.begin(echo, 1, { stage: 2 });
  expect(headingOf(ENTRIES[0], line)).toBe('Parting Ways');
  expect(headingOf({ ...ENTRIES[0], title: 'Mine' }, line)).toBe('Mine');
  expect(headingOf(ENTRIES[0], Line.begin(ARCADE, 1))).toBe('');
});

test('a renamed player’s round is found by the new name, unless its file is another’s', () => {
  const own = { ...ENTRIES[0], owner: 'first' };
  const query = { text: 'zoltan', game: '', order: 'newest' };
  expect(search([own, ENTRIES[1]], query, new Map(), HOUSEHOLD)).toEqual([own]);
  const unsealed = corrected(new Map(), own, { score: 500, frames: 900, owner: null });
  expect(search([own], query, unsealed, HOUSEHOLD)).toEqual([]);
});

test('a round that was given another player’s name keeps it', () => {
  const household = {
    playing: 'first',
    players: { ...HOUSEHOLD.players, second: { name: 'Ade' } },
  };
  const shown = ['Player', 'Zoli', 'Ade'].map((player) =>
    playerOf({ owner: 'first', player }, household),
  );
  expect(shown).toEqual(['Zoltan', 'Zoltan', 'Ade']);
});

const stored = (mode, facts) => {
  const [game, name] = mode.split('/');
  const definition = { id: { game, mode: name, rules: 1 } };
  return { ...ENTRIES[0], owner: 'first', definition, ...facts };
};
const unfinished = { use: 'to-continue', slot: 'main' };

test.each([
  ['unfinished', 'breakout/classic', { ...unfinished, frames: 600 }],
  ['aside', 'breakout/classic', { ...unfinished, frames: 599 }],
  ['unfinished', 'breakout/classic', { ...unfinished, slot: 'challenge', frames: 1 }],
  ['other', 'breakout/classic', { ...unfinished, owner: 'second' }],
  ['other', 'pod-chase/classic', { use: 'recent', frames: 5 }],
  ['aside', 'pod-chase/classic', { use: 'recent', frames: 4 }],
  ['best', 'pod-chase/classic', { use: 'recent', frames: 4, title: 'Short' }],
  ['other', 'pod-chase/classic', { use: 'kept', frames: 4 }],
  ['aside', 'pod-chase/echo', { use: 'recent' }],
  ['best', 'pod-chase/echo', { use: 'records', frames: 4 }],
  ['aside', 'breakout/custom', { ...unfinished, purpose: 'test' }],
  ['aside', 'breakout/classic', { use: 'table-rows', owner: null }],
  ['unfinished', 'shapes/studio', { ...unfinished, frames: 3 }],
  ['best', 'shapes/studio', { ...unfinished, frames: 3, title: 'Cat' }],
])('the shelf "%s" takes %s with %o', (shelf, mode, facts) => {
  expect([...shelve([stored(mode, facts)], 'first').values()]).toEqual([shelf]);
});

test('a drawing with a title is not called unfinished', () => {
  expect(tagOf(stored('shapes/studio', unfinished))).toBe('Unfinished');
  expect(tagOf(stored('shapes/studio', { ...unfinished, title: 'Cat' }))).toBe(null);
});

test('each board’s best leads, and clutter is apart unless words are typed', () => {
  const entries = [
    { use: 'recent', score: 1, frames: 9 },
    { use: 'score', score: 20 },
    { use: 'score', score: 30 },
    { use: 'score', score: 10, rewinds: 1 },
  ].map((facts) => stored('breakout/classic', facts));
  const listed = (text, order) =>
    arrange(entries, { text, order }, shelve(entries, 'first')).map(
      (shelf) => `${shelf.id}: ${shelf.entries.map(({ score }) => score)}`,
    );
  expect(listed('', 'grouped')).toEqual(['best: 30,10', 'other: 20', 'aside: 1']);
  expect(listed('', 'newest')).toEqual(['null: 20,30,10', 'aside: 1']);
  expect(listed('break', 'grouped')).toEqual(['null: 1,20,30,10']);
});
