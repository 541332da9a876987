import { describe, expect, test } from 'vitest';
import { classic } from '../../../../shared/games/fishing/classic';
import { idler, playRound, repeat } from '../../../players/player';
import { classicWith, fishAt, hold, hover, stateOf, wait } from './staging';

const still = (x, y, more = {}) => fishAt(x, y, { speed: 1e-9, ...more });
const hookedIn = (line) => stateOf(line).fish.map(({ hooked }) => hooked);

describe('an empty line', () => {
  const empty = classicWith();

  test('hangs from the pointer and moves with it', () => {
    const line = empty.play([...hover(1, 120, 40), ...hover(1, 700, 259)]);
    expect(stateOf(line, 0).line).toBeNull();
    expect(stateOf(line, 1).line).toEqual({ x: 120, y: 40, length: 300 });
    expect(stateOf(line, 2).line).toEqual({ x: 700, y: 259, length: 300 });
  });

  test.each([
    ['in the pond', { x: 500, y: 400 }],
    ['on the surface', { x: 500, y: 260 }],
    ['above the field', { x: 500, y: -1 }],
    ['beside the field', { x: 1041, y: 100 }],
    ['gone', null],
  ])('is not there while the pointer is %s', (_where, pointer) => {
    expect(stateOf(empty.play([...hover(1, 120, 40), ...repeat(1, { pointer })])).line).toBeNull();
  });

  test('does not reel in', () => {
    expect(stateOf(empty.play(hold(50, 120, 40))).line.length).toBe(300);
  });

  // The hook is at 300 with the pointer at the top of the field, and at 559 just above the water.
  test('reaches the shallowest fish and the deepest, wherever they swim', () => {
    let [highestBelly, lowestBack] = [Infinity, 0];
    const watch = ({ state }) => {
      for (const { y, height } of classic.describe(state).fish) {
        highestBelly = Math.min(highestBelly, y + height / 2);
        lowestBack = Math.max(lowestBack, y - height / 2);
      }
    };
    for (let seed = 1; seed <= 6; seed++) playRound(classic, seed, idler, { frames: 1200, watch });
    expect(highestBelly).toBeGreaterThanOrEqual(300);
    expect(lowestBack).toBeLessThanOrEqual(559);
  });

  test('is ignored by the fish', () => {
    const pond = classicWith(fishAt(400, 400));
    expect(stateOf(pond.play(hover(200, 500, 100))).fish).toEqual(
      stateOf(pond.play(wait(200))).fish,
    );
  });
});

describe('the hook, with a fish from (450, 375) to (550, 425) that faces right', () => {
  const pond = classicWith(still(500, 400));

  test.each([
    ['body', 500, 400],
    ['nose', 550, 400],
    ['back fin', 495, 375],
    ['belly fin', 495, 425],
    ['tail', 450, 400],
    ['tail tip', 450, 381],
  ])('takes it by the %s', (_part, x, y) => {
    expect(hookedIn(pond.play(hold(1, x, y - 300)))).toEqual([true]);
  });

  test.each([
    ['ahead of', 556, 400],
    ['behind', 444, 400],
    ['above', 500, 369],
    ['over the nose of', 548, 377],
  ])('takes nothing just %s it', (_where, x, y) => {
    expect(hookedIn(pond.play(hold(1, x, y - 300)))).toEqual([false]);
  });

  test('takes nothing with the button up', () => {
    expect(hookedIn(pond.play(hover(10, 500, 100)))).toEqual([false]);
  });
});

describe('a hooked fish', () => {
  const hooked = classicWith(still(500, 400), still(800, 400)).play(hold(1, 480, 110));

  test('hangs face up with its mouth on the hook', () => {
    const fish = { x: 480, y: 460, width: 50, height: 100, hooked: true, facing: 'up' };
    expect(stateOf(hooked).fish[0]).toMatchObject(fish);
    expect(stateOf(hooked).line).toEqual({ x: 480, y: 110, length: 300 });
  });

  test('rises 3 units a frame, through the surface, while the button is held', () => {
    const { line, fish } = stateOf(hooked.play(hold(90, 480, 110)));
    expect(line).toEqual({ x: 480, y: 110, length: 30 });
    expect(fish[0]).toMatchObject({ x: 480, y: 190, hooked: true });
  });

  test.each([
    ['where it was', { x: 480, y: 110 }],
    ['in the pond', { x: 300, y: 500 }],
    ['off the field', { x: -50, y: 100 }],
    ['outside the window', null],
  ])(
    'freezes when the button is let go with the pointer %s, until it is held again',
    (_where, pointer) => {
      const frozen = hooked.play([...hold(10, 480, 110), ...repeat(200, { pointer })]);
      expect(stateOf(frozen).line).toEqual({ x: 480, y: 110, length: 270 });
      expect(stateOf(frozen).fish[0]).toEqual(stateOf(frozen, 11).fish[0]);
      const resumed = frozen.play(repeat(5, { pointer, held: ['press'] }));
      expect(stateOf(resumed).line).toEqual({ x: 480, y: 110, length: 255 });
    },
  );

  test('is the only one: a second fish swims through it and the hook, unturned', () => {
    const pond = classicWith(still(500, 500), fishAt(400, 380));
    // The hook waits at (500, 380), and is reeled again when the second fish is right on it.
    const waiting = pond.play([...hold(41, 500, 200), ...wait(55), ...hold(2, 500, 200)]);
    expect(stateOf(waiting).line.length).toBe(174);
    expect(stateOf(waiting).fish[1]).toMatchObject({
      x: 498,
      y: 380,
      facing: 'right',
      hooked: false,
    });
  });

  test('is the only one when the hook touches two at once', () => {
    const pond = classicWith(still(500, 400), still(500, 451));
    expect(hookedIn(pond.play(hold(2, 500, 125)))).toEqual([true, false]);
  });

  test('vanishes at length 0, and letting go then restores the line', () => {
    const line = hooked.play([...hold(130, 480, 110), ...hover(1, 480, 110)]);
    expect(stateOf(line, 100)).toMatchObject({ line: { length: 3 }, fish: [{ id: 0 }, { id: 1 }] });
    expect(stateOf(line, 101)).toMatchObject({ line: { length: 0 }, fish: [{ id: 1 }] });
    expect(stateOf(line, 131).line.length).toBe(0);
    expect(stateOf(line, 132).line.length).toBe(300);
    expect(line.end.events).toEqual([]);
  });

  test('that is landed leaves a whole line, though the button came up outside the window', () => {
    const line = hooked.play([...hold(100, 480, 110), ...wait(1), ...hold(1, 200, 50)]);
    expect(stateOf(line, 102).line).toBeNull();
    expect(stateOf(line, 103).line).toEqual({ x: 200, y: 50, length: 300 });
  });
});
