import { expect, onTestFinished, test, vi } from 'vitest';
import { puzzleEnded } from '../../../renderer/session/results/puzzle-gains';
import { streakOf } from '../../../shared/challenges/daily';
import { dailyPuzzle, puzzleDayOf } from '../../../shared/challenges/daily-puzzle';
import { echoCustom } from '../../../shared/games/pod-chase/echo/custom';
import { movesFor } from '../../players/daily-puzzle';
import { onDisk } from '../on-disk';

const MONDAY = '2027-01-04';

async function onMonday(home?) {
  const app = onDisk(home);
  vi.setSystemTime(new Date(2027, 0, 4, 12));
  onTestFinished(() => vi.useRealTimers());
  await app.settle();
  async function play(day, moves) {
    app.dailyPuzzles.play(day);
    await app.tap(...moves);
    await app.settle();
    return app.ledger.current.puzzles().get(day);
  }
  return { ...app, play };
}

test('a move in today’s puzzle keeps the streak, and a move in an old puzzle does not', async () => {
  const app = await onMonday();
  const streak = () => streakOf([], MONDAY, app.ledger.current.puzzles());
  await app.play('2027-01-03', ['wait']);
  expect(streak()).toBe(0);
  await app.play(MONDAY, ['wait']);
  expect(streak()).toBe(1);
});

test('puzzles and challenges make one streak', () => {
  const tries = ['2027-01-01', '2027-01-03'].map((name) => ({
    challenge: { name },
    onTheDay: true,
  }));
  const puzzles = new Map(['2027-01-02', '2027-01-03'].map((day) => [day, { onTheDay: true }]));
  expect(streakOf(tries, MONDAY, puzzles)).toBe(3);
});

test('the first win with the fewest selves is kept', async () => {
  const app = await onMonday();
  const atPar = movesFor(MONDAY);
  expect((await app.play(MONDAY, ['wait', 'loop', ...atPar])).win).toEqual({
    selves: 3,
    stars: 2,
    attempt: 1,
    rewinds: 0,
  });
  await app.play(MONDAY, atPar);
  expect(await app.play(MONDAY, atPar)).toEqual({
    count: 3,
    onTheDay: true,
    win: { selves: 2, stars: 3, attempt: 2, rewinds: 0 },
  });
});

test('a win that was taken over is no result, and one player’s result is not another’s', async () => {
  const app = await onMonday();
  app.settings.change({ name: 'Zoë' });
  await app.play(MONDAY, movesFor(MONDAY));
  const { round } = app.host.current.machine;
  expect(puzzleEnded(round, app.ledger.current)).toHaveLength(1);
  expect(puzzleEnded({ ...round, takenOver: true }, app.ledger.current)).toEqual([]);

  await app.players.add('Sam');
  expect(app.ledger.current.puzzles().size).toBe(0);
});

test('a level is a day’s puzzle only with that day’s name and layout', () => {
  const level = dailyPuzzle(MONDAY);
  const dayOf = (...content) => puzzleDayOf({ id: echoCustom.id, content });
  expect(dayOf(level)).toBe(MONDAY);
  expect([
    dayOf({ ...level, turns: level.turns - 1 }),
    dayOf({ ...level, name: 'Puzzle of 2027-02-30' }),
    dayOf({ ...level, name: 'Mine' }),
    dayOf(level, level),
  ]).toEqual([null, null, null, null]);
});
