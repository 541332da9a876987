import { expect, test } from 'vitest';
import { playScripts } from '../../../../../shared/engine/echo/solution';
import { Line } from '../../../../../shared/engine/history/line';
import { nextTile } from '../../../../../shared/games/breakout/echo/flight';
import { forecast } from '../../../../../shared/games/breakout/echo/forecast';
import { readLayout } from '../../../../../shared/games/breakout/echo/layout';
import { ECHO } from '../../../../../shared/games/breakout/echo/mode';
import {
  beginWorld,
  crossTiles,
  isBroken,
  playBeat,
} from '../../../../../shared/games/breakout/echo/world';
import { repeat } from '../../../../players/player';

const LAYOUT = readLayout(`
  rr.r.GG..........
  .r...............
  .................
  ..........#......
  .................
  ...!....*........
  -----............
  .................
  .................
  ............-....`);

const ball = (column, row, dx, dy) => ({ column, row, dx, dy });
const worldOf = (...balls) => ({ ...beginWorld(LAYOUT), balls });
const afterBeat = (world, paddles = [], tick = 10) => playBeat(LAYOUT, world, paddles, tick).state;
const stateAfter = (stage, inputs) => Line.begin(ECHO, 0, { stage }).play(inputs).end.state;

test('glass of one colour that touches is one pane', () => {
  const panes = LAYOUT.panes.map(({ tint, mends, tiles }) => [tint, mends, tiles.length]);
  expect(panes).toEqual([
    ['red', false, 3],
    ['red', false, 1],
    ['green', true, 2],
  ]);
});

test('a map of the wrong size, or with an unknown sign, is refused', () => {
  expect(() => readLayout('...')).toThrow('17 by 10');
  expect(() => readLayout('z................ '.repeat(10))).toThrow('"z"');
});

test.each([
  ['a wall', ball(0, 4, -1, -1), ball(0, 3, 1, -1)],
  ['the ceiling', ball(8, 0, 1, -1), ball(9, 0, 1, 1)],
  ['steel ahead', ball(10, 4, 0, -1), ball(10, 4, 0, 1)],
  ['a corner of steel', ball(9, 4, 1, -1), ball(9, 4, -1, 1)],
  ['no glass', ball(1, 2, 0, -1), ball(1, 1, 0, -1)],
])('a ball bounces off %s', (_what, before, after) => {
  expect(nextTile(LAYOUT, before)).toEqual(after);
});

test('each third of a paddle has its own aim, and a ball beyond it is lost', () => {
  const { balls } = afterBeat(worldOf(...[3, 4, 5, 6, 7].map((at) => ball(at, 9, 1, 1))), [5]);
  expect(balls).toEqual([ball(4, 9, -1, -1), ball(5, 9, 0, -1), ball(6, 9, 1, -1)]);
});

test('where two paddles reach a ball, the older returns it', () => {
  expect(afterBeat(worldOf(ball(5, 9, 0, 1)), [6, 5]).balls).toEqual([ball(5, 9, -1, -1)]);
});

test('a ball that clips a corner of glass breaks it, and wet glass mends in 90 frames', () => {
  const { breaks } = crossTiles(LAYOUT, worldOf(ball(3, 1, -1, -1), ball(5, 1, 0, -1)), 5).state;
  expect(breaks.map((broken) => isBroken(broken, 94))).toEqual([false, true, true]);
  expect(breaks.map((broken) => isBroken(broken, 95))).toEqual([false, true, false]);
});

test('a beam burns a ball unless a paddle reaches its plate', () => {
  const survives = (paddle) => afterBeat(worldOf(ball(1, 6, 0, 1)), [paddle]).balls.length > 0;
  expect([10, 11, 12, 13, 14].map(survives)).toEqual([false, true, true, true, false]);
});

test('a bell lifts its beam for two seconds', () => {
  const rung = { ...afterBeat(worldOf(ball(3, 5, 0, -1))), balls: [ball(1, 6, 0, 1)] };
  expect(afterBeat(rung, [], 120).balls).toHaveLength(1);
  expect(afterBeat(rung, [], 130).balls).toHaveLength(0);
});

test('a prism makes three balls of one, and no more of two', () => {
  const three = [-1, 0, 1].map((dx) => ball(8, 5, dx, 1));
  expect(afterBeat(worldOf(ball(8, 5, 0, 1), ball(8, 5, 1, 1))).balls).toEqual(three);
});

test('a forecast follows all three balls from a prism to the floor', () => {
  const landings = forecast(LAYOUT, ball(8, 4, 0, 1), 0).filter(({ to }) => to.row === 9);
  expect(landings.map(({ to, beat }) => `${beat}:${to.column}`)).toEqual(['5:4', '5:8', '5:12']);
});

test('a paddle follows the pointer at 23 units a frame, and stops at a post', () => {
  const centreAfter = (frames) =>
    stateAfter(5, repeat(frames, { pointer: { x: 800, y: 0 } })).selves[0].paddle.centre;
  expect([1, 2, 60].map(centreAfter)).toEqual([224, 247, 323]);
});

test('a loop ends by itself a second and a half after its last ball is lost', () => {
  // Both balls of the first stage fall past the paddle at tick 160.
  expect(stateAfter(1, repeat(249)).echoes).toHaveLength(0);
  expect(stateAfter(1, repeat(250)).echoes).toHaveLength(1);
});

test('ending the loop while the last pane falls does not cost the win', () => {
  const line = playScripts(ECHO, 1);
  const hasty = line.take(line.length - 30).play(repeat(30, { once: 'loop' }));
  expect(ECHO.describe(hasty.end.state)).toMatchObject({ loop: 2, stars: 3 });
});
