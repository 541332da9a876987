import { expect, test } from 'vitest';
import { Dice } from '../../../../shared/engine/dice';
import { EVERY_POD, podList } from './moves';

test('two pods share a square, then pass through each other', () => {
  const met = podList([2, 2, 'NE'], [4, 4, 'SW']).moveAll();
  expect(met).toEqual(podList([3, 3, 'NE', 1], [3, 3, 'SW', 1]));
  expect(met.moveAll()).toEqual(podList([4, 4, 'NE', 2], [2, 2, 'SW', 2]));
});

test('it says whether a square has a pod', () => {
  const pods = podList([2, 3, 'NE']);
  expect(pods.hasPodAt({ x: 2, y: 3 })).toBe(true);
  expect(pods.hasPodAt({ x: 3, y: 2 })).toBe(false);
});

test('it removes all the pods on a square, and no others', () => {
  const pods = podList([3, 3, 'NE'], [3, 3, 'SW'], [3, 4, 'NE'], [3, 3, 'NE']);
  expect(pods.removeAt({ x: 3, y: 3 })).toEqual(podList([3, 4, 'NE']));
  expect(pods.size).toBe(4);
});

test('it generates every square and diagonal about equally often, and nothing else', () => {
  const nameOf = ({ x, y, direction }) => `${x},${y} ${direction}`;
  const dice = new Dice(1);
  const counts = new Map();
  for (let roll = 0; roll < 54_000; roll++) {
    const [pod] = podList().generate(dice);
    counts.set(nameOf(pod), (counts.get(nameOf(pod)) ?? 0) + 1);
  }
  expect([...counts.keys()].sort()).toEqual(EVERY_POD.map(nameOf).sort());
  // 100 of each are expected, with a standard deviation of 10.
  expect(Math.min(...counts.values())).toBeGreaterThan(60);
  expect(Math.max(...counts.values())).toBeLessThan(140);
});
