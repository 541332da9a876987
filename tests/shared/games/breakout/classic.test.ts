import { describe, expect, test } from 'vitest';
import { Line } from '../../../../shared/engine/history/line';
import { layBricks, level } from '../../../../shared/games/breakout/level';
import { CLASSIC } from '../../../../shared/games/breakout/modes';
import { input } from '../../../players/player';
import { ball, bricks, kinds, shown, staged, wait } from './staging';

const start = Line.begin(CLASSIC, 1);
const near = (value) => expect.closeTo(value, 6);
const pointAt = (x, y = 300) => ({ pointer: { x, y } });

/** The ball one frame after it was here. */
function flown(flying, changes = {}) {
  return wait(staged(CLASSIC, { balls: [flying], ...changes }), 1).end.state.balls[0];
}

test('a round starts with three lives, a wall, and the ball on the paddle', () => {
  expect(shown(start)).toMatchObject({
    field: { width: 816, height: 510 },
    lives: 3,
    paddle: { x: 356, y: 472, width: 104 },
    balls: [{ x: 408, y: 465, radius: 7 }],
  });
  expect(shown(start).bricks).toHaveLength(75);
  expect(shown(start).bricks[0]).toMatchObject({ x: 63, y: 86, width: 46, height: 23 });
});

test('the ball rides on the paddle until it is served', () => {
  const waiting = wait(start, 100, pointAt(200));
  expect(shown(waiting).balls).toMatchObject([{ x: 200, y: 465 }]);
  const [served] = shown(wait(waiting, 1, { held: ['press'] })).balls;
  expect(served.y).toBeLessThan(465);
  expect(Math.hypot(served.x - 200, served.y - 465)).toBeCloseTo(5.6);
});

describe('the paddle', () => {
  const left = (line) => shown(line).paddle.x;

  test('speeds up under a key, to 13 units a frame', () => {
    expect(left(wait(start, 3, { held: ['right'] }))).toBe(356 + 4 + 5 + 6);
    expect(left(wait(start, 12, { held: ['left'] }))).toBe(356 - 85 - 13 - 13);
  });

  test('stops at once, and turns round slowly', () => {
    const moving = wait(start, 3, { held: ['right'] });
    expect(left(wait(moving, 5))).toBe(371);
    expect(left(wait(moving, 5, { held: ['left', 'right'] }))).toBe(371);
    expect(left(wait(moving, 1, { held: ['left'] }))).toBe(367);
  });

  test('follows the pointer beside and below the field, as far as the walls', () => {
    expect(left(wait(start, 1, pointAt(300, 900)))).toBe(248);
    expect(left(wait(start, 1, pointAt(-500)))).toBe(17);
    expect(left(wait(start, 1, pointAt(5000)))).toBe(695);
  });

  test('obeys whichever moved last', () => {
    const keyed = wait(wait(start, 1, pointAt(300)), 2, { ...pointAt(300), held: ['right'] });
    expect(left(wait(keyed, 10, pointAt(300)))).toBe(248 + 4 + 5);
    expect(left(wait(keyed, 1, pointAt(301)))).toBe(249);
    expect(left(wait(keyed, 1))).toBe(257);
  });

  test.each([
    [408, 0],
    [434, 31],
    [382, -31],
    [460, 62],
  ])('sends a ball that lands at x %d off at %d degrees', (x, degrees) => {
    const { dx, dy } = flown(ball(x, 463, 0, 1));
    expect((Math.atan2(dx, -dy) * 180) / Math.PI).toBeCloseTo(degrees);
  });

  test('saves a ball that it jumps onto, but not one that is past it', () => {
    const jumpOnto = (y) => wait(staged(CLASSIC, { balls: [ball(100, y, 0, 1)] }), 1, pointAt(100));
    expect(shown(jumpOnto(478)).balls[0].y).toBeCloseTo(465 - 5.6);
    expect(shown(jumpOnto(488)).balls[0].y).toBeCloseTo(493 + 5.6);
  });
});

describe('the ball', () => {
  test.each([
    ['left wall', ball(25, 300, -0.6, 0.8), { x: 26.36, y: 304.48, dx: 0.6, dy: 0.8 }],
    ['right wall', ball(791, 300, 0.6, 0.8), { x: 789.64, y: 304.48, dx: -0.6, dy: 0.8 }],
    ['ceiling', ball(400, 26, 0.6, -0.8), { x: 403.36, y: 26.48, dx: 0.6, dy: 0.8 }],
    ['top right corner', ball(791, 26, 0.6, -0.8), { x: 789.64, y: 26.48, dx: -0.6, dy: 0.8 }],
  ])('reflects off the %s', (_where, flying, { x, y, dx, dy }) => {
    expect(flown(flying)).toMatchObject({ x: near(x), y: near(y), dx: near(dx), dy: near(dy) });
  });

  test('reflects off a brick, which is destroyed and comes back on undo', () => {
    const before = staged(CLASSIC, {
      bricks: bricks('........r........'),
      balls: [ball(408, 118)],
    });
    const after = wait(before, 1);
    expect(shown(after)).toMatchObject({ score: 10, balls: [{ x: 408, y: near(119.6) }] });
    expect(kinds(after)).toEqual([]);
    expect(kinds(after.take(0))).toEqual(['glass']);
  });

  test('breaks one brick at a seam, and comes straight back', () => {
    const seam = { bricks: bricks('.......rr........'), balls: [ball(385, 118)] };
    const after = wait(staged(CLASSIC, seam), 1);
    expect(kinds(after)).toEqual(['glass']);
    expect(after.end.state.balls[0]).toMatchObject({ dx: 0, dy: 1 });
  });

  test('is steepened when a corner would send it off flat', () => {
    const corner = { bricks: bricks('........r........') };
    const { dx, dy } = flown(ball(385 - 7 / Math.SQRT2, 116), corner);
    expect(dx).toBeLessThan(0);
    expect(Math.abs(dy)).toBe(0.3);
  });

  test.each([
    [1, 0, 5.6],
    [2, 0, 6.4],
    [5, 0, 8.8],
    [1, 20, 6.16],
    [5, 200, 11],
  ])('on wall %d after %d bricks flies %d units a frame', (wall, rally, speed) => {
    expect(400 - flown(ball(400, 400), { level: wall, rally }).y).toBeCloseTo(speed);
  });
});

describe('a round', () => {
  const falling = { balls: [ball(100, 515, 0, 1)] };
  const lastBrick = {
    bricks: layBricks(level('Last', '........r........')),
    balls: [ball(408, 49)],
  };

  test('loses a life with each ball, and is over after the last', () => {
    const missed = wait(staged(CLASSIC, falling), 1);
    expect(shown(missed)).toMatchObject({ lives: 2, over: false, balls: [{ x: 408, y: 465 }] });
    expect(missed.markers.at(0)).toEqual({ frame: 1, mark: 'setback' });
    const last = wait(staged(CLASSIC, { ...falling, lives: 1 }), 1);
    expect(shown(last)).toMatchObject({ lives: 0, over: true });
  });

  test('goes on to the next wall with a bonus, and serves once that is laid', () => {
    const cleared = wait(staged(CLASSIC, { ...lastBrick, clock: 60 * 100 }), 1);
    expect(shown(cleared)).toMatchObject({ level: 2, score: 10 + 500 + 80 * 5 });
    expect(shown(cleared).bricks).toHaveLength(80);
    expect(shown(wait(cleared, 69, { held: ['press'] })).balls[0].held).toBe(true);
    expect(shown(wait(cleared, 70, { held: ['press'] })).balls[0].held).toBe(false);
  });

  test('is won on the fifth wall, with a bonus for each life', () => {
    const won = staged(CLASSIC, { ...lastBrick, level: 5, clock: 60 * 200 }).play([input()]);
    expect(won.status).toEqual({ over: true, score: 50 + 500 + 3000 });
  });
});
