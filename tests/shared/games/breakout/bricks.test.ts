import { expect, test } from 'vitest';
import { isBreakable } from '../../../../shared/games/breakout/brick';
import { layBricks, level } from '../../../../shared/games/breakout/level';
import { POWER_SPECS } from '../../../../shared/games/breakout/power';
import { ARCADE } from '../../../../shared/games/breakout/modes';
import { ball, bricks, kinds, shown, staged, wait } from './staging';

const FROM_BELOW = ball(408, 118);
const FROM_ABOVE = ball(408, 77, 0, 1);
const FROM_THE_SIDE = ball(376, 97, 0.8, 0.6);

const alone = (sign) => ({ bricks: bricks(`........${sign}........`) });

/** The round one frame after a ball was put next to column 8 of row 3. */
function hit(state, flying = FROM_BELOW, seed = 1) {
  return wait(staged(ARCADE, { ...state, balls: [flying] }, seed), 1);
}

test.each([
  ['glass', 'g', 1, 10],
  ['tough', 'G', 2, 20],
  ['armoured', '@', 3, 40],
  ['hidden', ':', 2, 30],
  ['gem', '$', 1, 100],
])('a %s brick (%s) takes %d hits and wins %d points', (kind, sign, hits, points) => {
  let line = hit(alone(sign));
  for (let count = 1; count < hits; count++) {
    expect([kinds(line), line.status.score]).toEqual([[kind], 0]);
    line = hit(line.end.state);
  }
  expect([kinds(line), line.status.score]).toEqual([[], points]);
});

test('steel only turns the ball, and is not counted', () => {
  const { state } = hit(alone('#')).end;
  expect(state.bricks.list()[1]).toMatchObject({ kind: 'steel', damage: 0 });
  expect([state.balls[0].dy, state.bricks.remaining]).toEqual([1, 1]);
});

test('a shielded brick breaks from above and from the side, but not from below', () => {
  expect(kinds(hit(alone('_'), FROM_BELOW))).toEqual(['shielded']);
  expect(kinds(hit(alone('_'), FROM_ABOVE))).toEqual([]);
  expect(kinds(hit(alone('_'), FROM_THE_SIDE))).toEqual([]);
});

test('an explosive breaks its eight neighbours but steel, and sets off the next', () => {
  const wall = bricks('......g@*#.......', '.......G_*$......', '...........:.....');
  const lit = hit({ bricks: wall }, FROM_ABOVE);
  expect(kinds(wait(lit, 4))).toHaveLength(8);
  expect(kinds(wait(lit, 5))).toEqual(['glass', 'steel', 'gem', 'hidden']);
  expect(kinds(wait(lit, 10))).toEqual(['glass', 'steel', 'hidden']);
});

test('gates open when the last key is broken', () => {
  expect(kinds(hit(alone('=')))).toEqual(['gate']);
  expect(kinds(hit({ bricks: bricks('..=.....!.....!..') }))).toEqual(['gate', 'key']);
  expect(kinds(hit({ bricks: bricks('..=.....!.....=..') }))).toEqual([]);
});

test('a gift always drops a good power-up', () => {
  for (let seed = 1; seed <= 40; seed++) {
    const [capsule] = shown(hit(alone('?'), FROM_BELOW, seed)).capsules;
    expect(POWER_SPECS[capsule.power].good).toBe(true);
  }
});

test('a moving brick swings between its neighbours', () => {
  const line = wait(staged(ARCADE, { bricks: bricks('.....#.~...#.....') }), 600);
  const lefts = Array.from({ length: 600 }, (_, clock) => shown(line.take(clock)).bricks[2].x);
  expect(Math.min(...lefts)).toBeCloseTo(17 + 6 * 46, 1);
  expect(Math.max(...lefts)).toBeCloseTo(17 + 10 * 46, 1);
});

test('a moving brick that runs into a ball breaks', () => {
  expect(kinds(hit(alone('~'), ball(378, 100)))).toEqual([]);
});

test.each([
  [3, 10],
  [4, 20],
  [9, 30],
  [90, 80],
])('after %d bricks in a row, glass wins %d points', (combo, points) => {
  expect(hit({ ...alone('g'), combo }).status.score).toBe(points);
});

test('a combo ends after 100 frames without a hit', () => {
  const line = hit({ ...alone('g'), combo: 6 });
  expect([shown(wait(line, 99)).combo, shown(wait(line, 100)).combo]).toEqual([7, 0]);
});

test('the nearest brick above a point is one that is wanted, and of equals the first', () => {
  // Bricks are 46 by 23. Column 8 has its middle at x = 408, and rows 3 and 4 at y = 97.5 and 120.5.
  const wall = bricks('........g........', '.......g#g.......');
  const nearest = (y, wanted) => wall.nearestAbove({ x: 408, y }, 0, wanted);
  expect(nearest(200, () => true)).toEqual({ x: 408, y: 120.5 });
  expect(nearest(200, isBreakable)).toEqual({ x: 362, y: 120.5 });
  expect(nearest(140, isBreakable)).toEqual({ x: 408, y: 97.5 });
  expect(nearest(109, () => true)).toEqual({ x: 408, y: 97.5 });
  expect(nearest(17, () => true)).toBeNull();
});

test('a wall knows which of its bricks another lacks, or has in another state', () => {
  const whole = layBricks(level('Three', 'rR..y'));
  const [red, tough] = whole.list();
  const hit = whole.without(red).replace(tough, tough.cracked(0));
  expect(whole.notIn(hit)).toEqual([red, tough]);
  expect(hit.notIn(whole)).toMatchObject([{ column: 1, damage: 1 }]);
});
