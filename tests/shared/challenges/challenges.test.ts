import { expect, test } from 'vitest';
import {
  addDays,
  dailyChallenge,
  dayOf,
  isDaily,
  streakOf,
} from '../../../shared/challenges/daily';
import { nextTry } from '../../../shared/challenges/tries';
import { modeKey } from '../../../shared/engine/game';

const CLUB = { game: 'boxball', mode: 'classic', name: 'friday club' };
const record = (challenge, fields) => ({ challenge, count: 0, onTheDay: false, ...fields });

test('the days take the short modes in turn, for good', () => {
  const modes = [0, 1, 2, 3, 4].map((days) => modeKey(dailyChallenge(addDays('2026-12-29', days))));
  expect(modes).toEqual([
    'pod-chase/classic',
    'fishing/wild',
    'boxball/classic',
    'shapes/fit',
    'pod-chase/classic',
  ]);
});

test('a day is the local one, from its first minute to its last', () => {
  expect([new Date(2026, 11, 25, 0, 0), new Date(2026, 11, 25, 23, 59)].map(dayOf)).toEqual([
    '2026-12-25',
    '2026-12-25',
  ]);
});

test('a date is a daily challenge only in its own mode, and only if there is such a day', () => {
  const names = ['2026-12-31', '2026-12-30', '2026-02-30', '2026-13-01'];
  expect(names.map((name) => isDaily({ ...CLUB, name }))).toEqual([true, false, false, false]);
});

test('a streak lives through today, and ends with a missed day', () => {
  const tries = [
    ...['2026-12-29', '2026-12-31', '2027-01-01'].map((day) =>
      record(dailyChallenge(day), { onTheDay: true }),
    ),
    record(dailyChallenge('2026-12-30'), { count: 1 }),
  ];
  expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((day) => streakOf(tries, day))).toEqual([
    2, 2, 0,
  ]);
});

test('joining a challenge uses up no try', () => {
  expect(nextTry([record(CLUB)], CLUB)).toEqual({ name: 'friday club', attempt: 1, unseen: true });
  expect(nextTry([record(CLUB, { count: 2 })], CLUB)).toMatchObject({ attempt: 3, unseen: false });
});
