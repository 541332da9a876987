import { expect, test } from 'vitest';
import { Pod } from '../../../../shared/games/pod-chase/pod';
import { EVERY_POD } from './moves';

test.each([
  [5, 5, 'NE', 6, 6, 'NE'],
  [5, 5, 'NW', 4, 6, 'NW'],
  [5, 5, 'SE', 6, 4, 'SE'],
  [5, 5, 'SW', 4, 4, 'SW'],
  [1, 0, 'SW', 0, 1, 'NW'],
  [0, 3, 'NW', 1, 4, 'NE'],
  [14, 3, 'SE', 13, 2, 'SW'],
  [6, 8, 'NE', 7, 7, 'SE'],
  [1, 1, 'SW', 0, 0, 'SW'],
  [0, 0, 'SW', 1, 1, 'NE'],
  [14, 0, 'SE', 13, 1, 'NW'],
  [0, 8, 'NW', 1, 7, 'SE'],
  [14, 8, 'NE', 13, 7, 'SW'],
  [0, 0, 'NW', 1, 1, 'NE'],
])('a pod at (%i, %i) going %s moves to (%i, %i) going %s', (x, y, way, toX, toY, direction) => {
  expect(new Pod(x, y, way).move()).toMatchObject({ x: toX, y: toY, direction });
});

test('all 540 combinations of square and direction move as the table of each axis says', () => {
  // Indexed by column or by row: where the pod goes, and which way it then faces.
  const table = {
    E: '1E 2E 3E 4E 5E 6E 7E 8E 9E 10E 11E 12E 13E 14E 13W'.split(' '),
    W: '1E 0W 1W 2W 3W 4W 5W 6W 7W 8W 9W 10W 11W 12W 13W'.split(' '),
    N: '1N 2N 3N 4N 5N 6N 7N 8N 7S'.split(' '),
    S: '1N 0S 1S 2S 3S 4S 5S 6S 7S'.split(' '),
  };
  expect(EVERY_POD).toHaveLength(540);
  for (const pod of EVERY_POD) {
    const { x, y, direction } = pod.move();
    expect([x + direction[1], y + direction[0]]).toEqual([
      table[pod.direction[1]][pod.x],
      table[pod.direction[0]][pod.y],
    ]);
  }
});

test('a course lists the squares to come, through a bounce', () => {
  const course = new Pod(2, 1, 'SW').course(3).map(({ x, y }) => [x, y]);
  expect(course.join(' ')).toBe('1,0 0,1 1,2');
});

test('pods are equal when their squares are, whatever their direction or age', () => {
  expect(new Pod(3, 4, 'NE').equals(new Pod(3, 4, 'SW', 9))).toBe(true);
  expect(new Pod(3, 4, 'NE').equals(new Pod(3, 5, 'NE'))).toBe(false);
  expect(new Pod(3, 4, 'NE').equals(new Pod(4, 4, 'NE'))).toBe(false);
});
