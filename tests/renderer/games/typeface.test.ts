import { expect, test } from 'vitest';
import { keepTypeLegible, legible } from '../../../renderer/drawing/typeface';

test('a label is enlarged to 12 pixels, but only on a small screen', () => {
  const brush = { getTransform: () => ({ a: 0.75 }) };
  expect(legible(brush, 19)).toBe(19);
  keepTypeLegible(brush, 2);
  expect([legible(brush, 19), legible(brush, 40)]).toEqual([32, 40]);
});
