import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { likenessOf } from '../../../build/echo/likeness';
import { faultsOf, POOL_CLAIMS } from '../../../build/echo/proof';
import { addDays } from '../../../shared/challenges/daily';
import { dailyPuzzle } from '../../../shared/challenges/daily-puzzle';
import { ECHO_LEVELS } from '../../../shared/games/pod-chase/echo/level-format';

const MONDAY = '2026-12-28';
const PUZZLES = Array.from({ length: 53 * 7 }, (_, day) => dailyPuzzle(addDays(MONDAY, day)));

// Friends on different releases must get the same puzzle, so this digest never changes.
test("every date's puzzle is as it was released", () => {
  const text = JSON.stringify(PUZZLES.map((level) => [level.par, ECHO_LEVELS.essence(level)]));
  expect(createHash('sha256').update(text).digest('hex').slice(0, 16)).toBe('905657bd42bcfcec');
});

test('no two in 53 weeks are alike, and then they repeat, backwards too', () => {
  expect(new Set(PUZZLES.map(({ rows }) => likenessOf(rows))).size).toBe(371);
  const rowsAfter = (days) => dailyPuzzle(addDays(MONDAY, days)).rows;
  expect([rowsAfter(371), rowsAfter(-1)]).toEqual([PUZZLES[0].rows, PUZZLES[370].rows]);
});

test('they grow harder through the week', () => {
  expect(PUZZLES.slice(0, 7).map(({ par }) => par)).toEqual([2, 2, 2, 2, 3, 3, 3]);
  const turnsOn = (weekday) =>
    PUZZLES.filter((_, day) => day % 7 === weekday).map(({ turns }) => turns);
  expect(Math.max(...turnsOn(0))).toBeLessThan(Math.min(...turnsOn(6)));
});

// `npm run echo:prove` proves them all.
test('every sixth can be played, has a true par, and needs the rule of its day', () => {
  const faults = POOL_CLAIMS.filter((_, index) => index % 6 === 0).flatMap((claim) => [
    ...ECHO_LEVELS.errors(claim.level),
    ...faultsOf(claim),
  ]);
  expect(faults).toEqual([]);
});
