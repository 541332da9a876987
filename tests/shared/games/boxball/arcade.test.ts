import { expect, test } from 'vitest';
import { Line } from '../../../../shared/engine/history/line';
import { ARCADE } from '../../../../shared/games/boxball/arcade';
import { missDistance, players } from '../../../players/boxball/competent';
import { playRound } from '../../../players/player';
import { choose, click, seen, wait } from './drive';

// Drops one ball, at the box (`+`) or well wide of it (`-`), and stops when it has landed.
function attempt(start, sign) {
  const spots = Array.from({ length: 96 }, (_, index) => ({ x: 10 + index * 4, y: 50 }));
  const suits = (distance) => (sign === '+' ? distance < 20 : distance > 60);
  const spot = spots.find((point) => suits(missDistance(start.end.state, point, 1)));
  if (!spot) return attempt(start.play(wait(10)), sign);
  let line = start.play(click(spot.x, spot.y));
  while (line.end.state.balls.length > 0) line = line.play(wait(1));
  return line;
}

const played = (attempts, stage = 1) =>
  [...attempts].reduce(attempt, Line.begin(ARCADE, 1, { stage }));

test('a round starts at the first stage with ten balls, and its box slides', () => {
  const start = Line.begin(ARCADE, 1);
  expect(seen(start)).toMatchObject({ stage: 1, stageName: 'Roll Up', ballsLeft: 10, stars: 0 });
  expect(Math.abs(seen(start.play(wait(12))).box.x - seen(start).box.x)).toBeCloseTo(7);
});

test('the option stage starts at that stage, within its range', () => {
  expect(seen(Line.begin(ARCADE, 1, { stage: 11 })).stageName).toBe('Pinboard');
  expect(() => Line.begin(ARCADE, 1, { stage: 16 })).toThrow(/stage .* from 1 to 15/);
});

test.each([
  ['++', 0],
  ['+++', 3],
  ['+-++', 2],
  ['--+++', 2],
  ['-+-+-+', 1],
])('the attempts %s win %i stars', (attempts, stars) => {
  expect(seen(played(attempts)).stars).toBe(stars);
});

test('the third catch turns each spare ball into 25 points', () => {
  const before = played('-++');
  const cleared = attempt(before, '+');
  const { value } = cleared.end.events.find(({ type }) => type === 'points');
  expect(cleared.status.score - before.status.score - value).toBe(6 * 25);
  expect(seen(cleared.play(click(200, 50))).balls).toEqual([]);
});

test('the next stage opens a second and a half later, with the difficulty and streak kept', () => {
  const cleared = played('+++').play([...choose('medium'), ...wait(88)]);
  expect(seen(cleared)).toMatchObject({ stage: 1, over: false });
  expect(seen(cleared.play(wait(1)))).toMatchObject({
    stage: 2,
    ballsLeft: 10,
    caught: 0,
    streak: 3,
    difficulty: 'medium',
    box: { width: 48 },
    score: cleared.status.score,
  });
});

test('the round ends when the last ball misses, and goes on when it clears the stage', () => {
  const lastBall = played('++-------');
  expect(attempt(lastBall, '-').status.over).toBe(true);
  expect(seen(attempt(lastBall, '+').play(wait(90)))).toMatchObject({ stage: 2, over: false });
});

test('a competent player clears all fifteen stages, which ends the round', () => {
  const line = playRound(ARCADE, 1, players.arcade);
  expect(seen(line)).toMatchObject({ stage: 15, caught: 3, over: true });
});
