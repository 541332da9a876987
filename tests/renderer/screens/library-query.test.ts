import { expect, test } from 'vitest';
import { corrected, headingOf, search } from '../../../renderer/screens/replays/library-query';
import { Line } from '../../../shared/engine/history/line';
import { ARCADE } from '../../../shared/games/boxball/arcade';
import { echo } from '../../../shared/games/pod-chase/echo/rules';

const entry = (name, game, player, day, score, frames) => ({
  file: { token: name, name },
  definition: { id: { game, mode: 'classic', rules: 1 } },
  title: '',
  date: `2026-01-0${day}T00:00:00Z`,
  ...{ player, score, frames },
});

const ENTRIES = [
  entry('1', 'breakout', 'Zoë', 1, 500, 900),
  { ...entry('2', 'pod-chase', 'Ade', 2, 500, 50), challenge: { name: 'friday club', attempt: 1 } },
  entry('3', 'breakout', 'Ade', 3, null, null),
  entry('4', 'snake', 'Émile', 4, 20, 4000),
];

const found = (query, corrections = new Map()) =>
  search(ENTRIES, { text: '', game: '', order: 'Newest', ...query }, corrections)
    .map(({ file }) => file.name)
    .join('');

test('every word must match, whatever its case and accents', () => {
  expect(['zoe', 'ADE pod', 'snake', 'zoe pod'].map((text) => found({ text }))).toEqual([
    '1',
    '2',
    '4',
    '',
  ]);
  expect(found({ game: 'breakout' })).toBe('31');
});

test.each([
  ['Newest', '4321'],
  ['Oldest', '1234'],
  ['Highest score', '2143'],
  ['Longest', '4123'],
  ['Player', '3241'],
])('sorted by %s, with ties going to the newest', (order, names) => {
  expect(found({ order })).toBe(names);
});

test('a try is found by its challenge', () => {
  expect(found({ text: 'Friday pod' })).toBe('2');
});

test('a false score or length is sorted by the real one', () => {
  const none = new Map();
  expect(corrected(none, ENTRIES[0], { score: 500, frames: 900 })).toBe(none);
  const corrections = corrected(none, ENTRIES[0], { score: 5, frames: 10 });
  expect(found({ order: 'Highest score' }, corrections)).toBe('2413');
  expect(found({ order: 'Longest' }, corrections)).toBe('4213');
});

test('a puzzle goes by the name of its stage, unless it has a title', () => {
  const line = Line.begin(echo, 1, { stage: 2 });
  expect(headingOf(ENTRIES[0], line)).toBe('Parting Ways');
  expect(headingOf({ ...ENTRIES[0], title: 'Mine' }, line)).toBe('Mine');
  expect(headingOf(ENTRIES[0], Line.begin(ARCADE, 1))).toBe('');
});
