import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dice } from '../../../../shared/engine/dice';
import { ARCADE, CLASSIC } from '../../../../shared/games/breakout/modes';
import { POWERS } from '../../../../shared/games/breakout/power';
import { input } from '../../../players/player';
import { ball, bricks, EMPTY_ROW, staged, wait } from './staging';

const TOP_SPEED = { level: 5, rally: 1000 };
const SLACK = 1e-6;

function gapTo({ x, y, width, height }, point) {
  const across = Math.max(x - point.x, 0, point.x - x - width);
  return Math.hypot(across, Math.max(y - point.y, 0, point.y - y - height));
}

function faultOf(flying, { bricks: wall, paddle, clock }) {
  const inside = (rect) => gapTo(rect, flying) < 7 - SLACK;
  if (!(flying.x > 24 - SLACK && flying.x < 792 + SLACK && flying.y > 24 - SLACK))
    return 'in a wall';
  if (Math.abs(flying.dy) < 0.3 - SLACK) return 'flat';
  if (Math.abs(Math.hypot(flying.dx, flying.dy) - 1) > SLACK) return 'off speed';
  if (inside(paddle)) return 'in the paddle';

  const near = wall.list((brick) => Math.abs(brick.y - flying.y) < 31);
  return near.some((brick) => inside(brick.boxAt(clock))) ? 'in a brick' : null;
}

/** Plays with a paddle that jumps about under the ball, so that ends and corners get most hits. */
function faultsInRoughPlay(start, seed, frames) {
  const dice = new Dice(seed);
  const faults = [];
  let [line, stillFor] = [start, 0];
  while (line.length < frames && !line.status.over) {
    const [before] = line.end.state.balls;
    const pointer = { x: before.x + dice.between(-75, 75), y: 0 };
    line = line.play([input({ pointer, held: ['press'] })]);
    const { state } = line.end;
    const [after] = state.balls;
    stillFor = after?.grip === null && after.y === before.y ? stillFor + 1 : 0;
    const found = [...state.balls.map((each) => faultOf(each, state)), stillFor > 2 && 'stuck'];
    for (const fault of found) if (fault) faults.push(`${fault} in frame ${line.length}`);
  }
  return faults;
}

test('at top speed the ball is never flat, stuck, or in a wall, a brick or the paddle', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const start = staged(CLASSIC, { ...TOP_SPEED, lives: 99 }, seed);
    expect(faultsInRoughPlay(start, seed, 2000)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('nor on any arcade level, under any power-ups', () => {
  for (let level = 1; level <= 40; level++) {
    const dice = new Dice(level);
    const capsules = Array.from({ length: 12 }, (_, index) => ({
      x: dice.between(200, 600),
      y: 460 - index * 150,
      power: dice.pick(POWERS),
    }));
    const changes = { ...ARCADE.setup(level, { level }), capsules, rally: 1000, lives: 6 };
    expect(faultsInRoughPlay(staged(ARCADE, changes), level, 1200)).toEqual([]);
  }
});

const shots = fc.record({
  x: fc.integer({ min: 24, max: 792 }),
  degrees: fc.integer({ min: -72, max: 72 }),
});

function shoot({ x, degrees }, y, direction) {
  const angle = (degrees * Math.PI) / 180;
  return ball(x, y, Math.sin(angle), direction * Math.cos(angle));
}

test('no shot gets through bricks that meet only at their corners', () => {
  const wall = bricks('#.#.#.#.#.#.#.#.#', '.#.#.#.#.#.#.#.#.');
  const property = fc.property(shots, (shot) => {
    let line = staged(CLASSIC, { ...TOP_SPEED, bricks: wall, balls: [shoot(shot, 150, -1)] });
    let highest = Infinity;
    for (let frame = 0; frame < 30; frame++) {
      line = wait(line, 1);
      highest = Math.min(highest, line.end.state.balls[0].y);
    }
    expect(highest).toBeGreaterThan(109);
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test('every shot at the top of the paddle comes back', () => {
  const property = fc.property(shots, fc.integer({ min: 356, max: 460 }), ({ degrees }, target) => {
    const flying = shoot({ x: target, degrees }, 465, 1).advance(-30);
    const line = wait(staged(CLASSIC, { ...TOP_SPEED, balls: [flying] }), 5);
    expect(line.end.state.balls[0]).toSatisfy(({ y, dy }) => y < 465 && dy < 0);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test.each([
  ['the paddle and the ceiling', [EMPTY_ROW], ball(408, 300)],
  ['steel and the ceiling', ['......#####......'], ball(408, 50)],
])('a ball bouncing straight between %s works loose', (_between, rows, flying) => {
  for (let seed = 1; seed <= 20; seed++) {
    const line = wait(staged(CLASSIC, { bricks: bricks(...rows), balls: [flying] }, seed), 60 * 60);
    expect(line.markers.length).toBeGreaterThan(0);
  }
});

test('a ball that grazes a corner is never steepened back into it', () => {
  const property = fc.property(shots, fc.integer({ min: 0, max: 359 }), (shot, degrees) => {
    const angle = (degrees * Math.PI) / 180;
    const normal = { x: Math.cos(angle), y: Math.sin(angle) };
    expect(shoot(shot, 300, -1).reflect(normal).along(normal)).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, { seed: 4, numRuns: 2000 });
});
