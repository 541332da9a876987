import { describe, expect, test } from 'vitest';
import { retrace } from '../../../../../shared/engine/echo/retrace';
import { echoCustom } from '../../../../../shared/games/pod-chase/echo/custom';
import { after, levelWith, lineOf } from './drive';

const on = (map, tokens) => after({ map: [map].flat(), solid: true }, tokens);

describe('solid selves', () => {
  test('cannot step to where an older self now stands, except onto the start', () => {
    expect(on('S..#*', 'E loop E').selves).toEqual([1, 0]);
    expect(on('.S.#*', 'wait loop E W').selves).toEqual([0, 0]);
  });

  test('cannot swap places, even at the start', () => {
    expect(on('S..#*', 'E W loop wait E')).toMatchObject({ selves: [0, 0], paradox: null });
    expect(on('S..#*', 'E E W loop wait E E').paradox).toEqual([2, 1, 'hit-by-echo']);
  });

  test('walk in file, in either order', () => {
    expect(on('S...#*', 'E E E loop wait E E')).toMatchObject({ selves: [3, 2], over: false });
    expect(on('S...#*', 'wait E E loop E E E')).toMatchObject({ selves: [2, 3], over: false });
  });

  test('may leave a gate that has closed on them', () => {
    expect(on('aSA.#*', 'W E loop wait E wait E')).toMatchObject({ selves: [0, 2], over: false });
  });
});

describe('a crate', () => {
  test('is pushed one square, and is back in the next loop', () => {
    expect(on('So..#*', 'E E')).toMatchObject({ selves: [2], crates: [3] });
    expect(on('So..#*', 'E E loop').crates).toEqual([1]);
  });

  test.each([
    ['a wall', 'So#*', 'E'],
    ['a closed gate', 'SoA*a', 'E'],
    ['another crate', 'Soo.*', 'E'],
    ['open sky', 'So:*', 'E'],
    ['the start', ['So.#*', '...##'], 'S E E N W'],
    ['an older self', ['So.#*', '...##'], 'S E E N loop wait wait wait E'],
  ])('is stopped by %s', (_, map, tokens) => {
    expect(on(map, tokens)).toMatchObject({ crates: expect.arrayContaining([1]), over: false });
    expect(on(map, tokens).selves.at(-1)).not.toBe(1);
  });

  test('holds a plate down, and does nothing to a pod', () => {
    expect(on('*A.Soa', 'E W W W W').won).toBe(true);
    expect(on('So*.', 'E')).toMatchObject({ crates: [2], pods: [2] });
  });

  test('keeps ice whole, but cannot be pushed where ice has gone', () => {
    expect(on('So~.#*', 'E W E E')).toMatchObject({ selves: [2], crates: [3] });
    expect(on(['S~o.#*', '....##'], 'E S E E N W').crates).toEqual([2]);
  });

  test('is pushed by an echo that never saw it', () => {
    const map = ['...#*', '.o.##', 'S....'];
    expect(on(map, 'wait wait wait E E').crates).toEqual([1]);
    expect(on(map, 'wait wait wait wait E E loop N N E S wait wait').crates).toEqual([3]);
  });
});

describe('a paradox', () => {
  test('befalls an echo whose way is closed, and stops the younger selves', () => {
    expect(on('.aSX#*', 'wait E loop W W')).toMatchObject({
      paradox: [1, 1, 'gate'],
      selves: [0, -1],
      over: true,
      won: false,
    });
  });

  test('befalls an echo whose ice has gone, or whose crate is stuck', () => {
    expect(on('S~.#*', 'wait wait E loop E E wait').paradox).toEqual([1, 1, 'ice']);
    const jammed = on(['...#*', '..o##', 'S..##'], 'wait wait wait wait E E loop N N E E S wait');
    expect(jammed.paradox).toEqual([1, 2, 'stuck-crate']);
  });

  test('befalls a self that stays where a crate is pushed, but not one that leaves', () => {
    const [map, first] = [['So.#*', '...##'], 'wait wait wait wait E loop S E E N'];
    expect(on(map, `${first} wait`).paradox).toEqual([2, 2, 'hit-by-crate']);
    expect(on(map, `${first} S`).paradox).toBe(null);
  });

  test('comes before any catch', () => {
    const late = { map: ['*S.'], solid: true, pods: [{ kind: 'heavy' }] };
    expect(after(late, 'wait W loop W wait')).toMatchObject({ caught: 0, won: false, over: true });
  });
});

describe('a stone', () => {
  test('begins each loop where the last one left it', () => {
    expect(on('SO...#*', 'E E loop').stones).toEqual([3]);
    expect(on('SO...#*', 'E E loop wait E').stones).toEqual([3]);
  });

  test('takes the place of a crate that would begin on its square', () => {
    const map = ['...#*', 'SOo##', '...##'];
    expect(on(map, 'N E E S N W W S E loop')).toMatchObject({ stones: [2], crates: [] });
  });

  test('is where it was when an earlier loop is shown again', () => {
    const level = levelWith({ map: ['.SO...#*'], solid: true });
    const { stage, echoes } = lineOf([level], 'E loop W loop').end.state;
    const [{ world }] = retrace(echoCustom.loopRules, stage, echoes);
    expect(world.crates.map(({ x }) => x - stage.start.x)).toEqual([2]);
  });
});
