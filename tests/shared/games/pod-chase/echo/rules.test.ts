import { expect, test } from 'vitest';
import { Line } from '../../../../../shared/engine/history/line';
import { echo } from '../../../../../shared/games/pod-chase/echo/rules';
import { input } from '../../../../players/player';
import { after } from './drive';

test('it has the names that replays and scripts use', () => {
  expect(Object.keys(echo.actions)).toEqual(['N', 'S', 'E', 'W', 'wait', 'loop']);
  const moves = 'W W loop E'.split(' ').map((once) => input({ once }));
  const { loop, par, selves } = echo.describe(Line.begin(echo, 1).play(moves).end.state);
  expect({ loop, par, selves }).toEqual({
    loop: 2,
    par: 2,
    selves: [
      { x: 4, y: 4 },
      { x: 6, y: 4 },
    ],
  });
});

test('a gate lets a self in if it stood open when the turn began', () => {
  const plan = { map: ['aSA.*'] };
  expect(after(plan, 'W loop E').selves).toEqual([-1, 0]);
  expect(after(plan, 'W loop E E').selves).toEqual([-1, 1]);
  expect(after(plan, 'W E loop wait E E').selves).toEqual([0, 2]);
});

test('an echo repeats its squares, through a shutter that a later self has closed', () => {
  const plan = { map: ['aS.X.*'] };
  expect(after(plan, 'E E E loop W wait wait').selves).toEqual([3, -1]);
  expect(after(plan, 'W loop E E E').selves).toEqual([-1, 1]);
});

test('ice bears those who cross together or at once behind, and nobody later', () => {
  const plan = { map: ['S~..*'] };
  expect(after(plan, 'E E loop E E').selves).toEqual([2, 2]);
  expect(after(plan, 'E E loop wait E E').selves).toEqual([2, 2]);
  expect(after(plan, 'E E loop wait wait E').selves).toEqual([2, 0]);
});

test('fog opens two squares around an echo, unless that is in fog itself', () => {
  const plan = { map: ['S%%%%*'] };
  expect(after(plan, 'E').selves).toEqual([0]);
  expect(after(plan, 'loop E E loop E E E').selves).toEqual([0, 2, 2]);
});

test('a pod bounces off walls and closed gates, and an hourglass holds it', () => {
  const plan = { map: ['a#::A:', 'S#+:A:', 'h#::A:'], pods: [{ direction: 'NE' }] };
  expect(after(plan, 'wait wait').pods).toEqual([2]);
  expect(after(plan, 'N wait').pods).toEqual([4]);
  expect(after(plan, 'S wait wait wait').pods).toEqual([3]);
});

test('twins fall together, and a heavy pod to two selves', () => {
  const twins = { map: ['*S*'], pods: [{ kind: 'twin' }, { kind: 'twin' }] };
  expect(after(twins, 'W E E').pods).toEqual([-1, 1]);
  expect(after(twins, 'W loop E').won).toBe(true);
  const heavy = { map: ['S*'], pods: [{ kind: 'heavy' }] };
  expect([after(heavy, 'E').won, after(heavy, 'E loop E').won]).toEqual([false, true]);
});

test('numbered pods fall in order, one in a turn', () => {
  const plan = { map: ['*S*'], pods: [2, 1].map((order) => ({ kind: 'numbered', order })) };
  expect(after(plan, 'W').pods).toEqual([-1, 1]);
  expect(after(plan, 'W loop E').pods).toEqual([-1]);
  expect(after(plan, 'W loop E wait').won).toBe(true);
});

test('a shy pod darts to the wall, unless a self is in its way', () => {
  const plan = { map: ['S*...', '.....'], pods: [{ kind: 'shy' }] };
  expect(after(plan, 'E').pods).toEqual([4]);
  expect(after(plan, 'E E E E').pods).toEqual([4]);
  expect(after(plan, 'S E E N loop wait wait wait E').won).toBe(true);
});

test('a net catches between two selves, but not through a wall or on other stages', () => {
  const moves = 'S E E E N loop wait wait wait wait wait';
  expect(after({ map: ['S+:.', '....'], nets: true }, moves).won).toBe(true);
  expect(after({ map: ['S+#.', '....'], nets: true }, moves).won).toBe(false);
  expect(after({ map: ['S+:.', '....'] }, moves).won).toBe(false);
});
