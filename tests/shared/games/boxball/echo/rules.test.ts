import { expect, test } from 'vitest';
import { playScripts } from '../../../../../shared/engine/echo/solution';
import { ECHO } from '../../../../../shared/games/boxball/echo/mode';
import {
  bell,
  bucket,
  cannon,
  crate,
  drop,
  fan,
  hat,
  spring,
  stage,
  target,
  wagon,
} from '../../../../../shared/games/boxball/echo/stage-kit';
import { outcomeOf } from '../../echo-stages';
import { run } from './drive';

// The crate is out of the way, and keeps the stage from counting as solved.
const withParts = (...parts) => stage({ planks: [], parts: [crate(680), ...parts] });
const pulledFrames = (frames, cord) => frames.filter(({ cords }) => cords[cord].pulled);
const endOf = (frames) => frames.at(-1).balls[0];

test('a self has one ball, which falls from the rail wherever the click was', () => {
  const clicks = [
    { at: 1, pointer: { x: -50, y: 390 }, held: ['press'] },
    { at: 3, pointer: { x: 300, y: 10 }, held: [] },
    { at: 5, held: ['press'] },
  ];
  const line = playScripts(ECHO, 1, [clicks]);
  expect(ECHO.describe(line.frameAt(1).state).balls).toEqual([{ x: 10, y: 80, in: null }]);
  expect(ECHO.describe(line.frameAt(100).state)).toMatchObject({
    selves: [{ x: 10, dropped: true }],
    balls: [{ x: 10, y: 384, in: 'floor' }],
  });
});

test('a loop ends by itself once all is at rest, but not while a ball is still to be dropped', () => {
  const { echoes } = playScripts(ECHO, 1, [drop(60, 5), drop(60, 1)]).end.state;
  const seconds = echoes.slice(0, 2).map(({ poses }) => Math.round(poses.length / 60));
  expect(seconds).toEqual([7, 7]);
});

test("neither the key nor the clock ends a loop during a win's applause", () => {
  const impatient = [...drop(485, 2), { at: 200, once: 'loop' }];
  expect(outcomeOf(ECHO, 1, [drop(230, 1), impatient])).toMatchObject({ loop: 2, stars: 3 });
  expect(outcomeOf(ECHO, 1, [drop(230, 1), drop(485, 18.5)])).toMatchObject({ loop: 2, stars: 3 });
});

test('a bell pulls its cord for its time after the ball has passed, and a target for good', () => {
  const frames = run(withParts(bell([100, 200], 'heart', 2), target([100, 300], 'moon')), [100, 1]);
  // The ball takes 11 frames to fall through the bell's reach of 48 units.
  expect(pulledFrames(frames, 'heart')).toHaveLength(120 + 10);
  expect(frames.at(-1).cords).toMatchObject({ heart: { pulled: false }, moon: { pulled: true } });
});

test('a bucket pulls its cord until its bottom is opened', () => {
  const parts = withParts(bucket([100, 200], 'heart', 'moon'), target([300, 200], 'moon'));
  const frames = run(parts, [100, 1], [300, 200]);
  expect(frames[199].cords.heart.pulled).toBe(true);
  expect(frames.at(-1).cords.heart.pulled).toBe(false);
  expect(endOf(frames)).toMatchObject({ x: 100, place: 'floor' });
});

test('a cannon keeps its ball until its cord is pulled', () => {
  const parts = withParts(cannon([100, 300], 'heart', [400, -400]), target([40, 200], 'heart'));
  expect(endOf(run(parts, [100, 1])).place.kind).toBe('cannon');
  expect(endOf(run(parts, [100, 1], [40, 200])).x).toBeGreaterThan(300);
});

test('a fan carries a ball only while its cord is pulled', () => {
  const parts = withParts(
    fan([0, 0], 'moon', [150, 200], [400, 280], 260),
    target([40, 120], 'moon'),
  );
  expect(endOf(run(parts, [200, 1])).x).toBe(200);
  expect(endOf(run(parts, [200, 60], [40, 1])).x).toBeGreaterThan(400);
});

test('a spring throws a ball the same way from anywhere on its bed', () => {
  const parts = withParts(spring([100, 300], [300, -400]));
  const [left, right] = [80, 120].map((x) => endOf(run(parts, [x, 1])).x);
  expect(left).toBeGreaterThan(200);
  expect(right).toBe(left);
});

test('a ball that goes into a hat falls out of the other', () => {
  expect(endOf(run(withParts(hat([100, 200], [400, 150])), [110, 1])).x).toBe(400);
});

test('a wagon runs to the end of its rails, and catches a ball there', () => {
  const parts = withParts(wagon(200, 'heart', 120), target([40, 120], 'heart'));
  expect(endOf(run(parts, [320, 300], [40, 1])).place).toMatchObject({ kind: 'crate', x: 200 });
  expect(endOf(run(parts, [200, 300], [40, 1])).place).toBe('floor');
});
