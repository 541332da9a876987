import { expect, test } from 'vitest';
import {
  addDays,
  dailyChallenge,
  dayOf,
  isDaily,
  streakOf,
} from '../../../shared/challenges/daily';
import { blankRecord, mergeTries, nextTry, withoutPlayer } from '../../../shared/challenges/tries';
import { modeKey } from '../../../shared/engine/game';

const CLUB = { game: 'boxball', mode: 'classic', name: 'friday club' };
const record = (challenge, player, fields) => ({
  ...blankRecord(challenge, player, new Date(0)),
  ...fields,
});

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

test('a streak lives through today, ends with a missed day, and is one player’s', () => {
  const tries = [
    ...['2026-12-29', '2026-12-31', '2027-01-01'].map((day) =>
      record(dailyChallenge(day), 'al', { onTheDay: true }),
    ),
    record(dailyChallenge('2026-12-30'), 'al', { played: true }),
    record(dailyChallenge('2026-12-30'), 'bo', { onTheDay: true }),
  ];
  expect(
    ['2027-01-01', '2027-01-02', '2027-01-03'].map((day) => streakOf(tries, 'al', day)),
  ).toEqual([2, 2, 0]);
});

test('each player has a first try, but only one on an installation is on an unseen seed', () => {
  expect(nextTry([record(CLUB, 'al')], CLUB, 'al')).toMatchObject({ attempt: 1, unseen: true });
  const tries = [record(CLUB, 'al', { attempts: 2 })];
  expect(nextTry(tries, CLUB, 'al')).toMatchObject({ attempt: 3, unseen: false });
  expect(nextTry(tries, CLUB, 'bo')).toMatchObject({ attempt: 1, unseen: false });
  expect(nextTry(withoutPlayer(tries, 'al'), CLUB, 'al')).toMatchObject({
    attempt: 1,
    unseen: false,
  });
});

test('merging keeps the most that either side knows, in any order and however often', () => {
  const here = [record(CLUB, 'al', { attempts: 3, name: null })];
  const there = [record(CLUB, 'al', { attempts: 1, played: true }), record(CLUB, 'bo')];
  const merged = [record(CLUB, 'al', { attempts: 3, played: true }), record(CLUB, 'bo')];
  expect([mergeTries(here, there), mergeTries(there, here), mergeTries(merged, here)]).toEqual([
    merged,
    merged,
    merged,
  ]);
});
