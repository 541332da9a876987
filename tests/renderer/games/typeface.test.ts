import { expect, onTestFinished, test, vi } from 'vitest';
import { keepTypeLegible, legible } from '../../../renderer/drawing/typeface';

test('a label is enlarged to 12 pixels, but only on a small screen', () => {
  vi.stubGlobal('devicePixelRatio', 2);
  onTestFinished(() => void vi.unstubAllGlobals());
  const brush = { getTransform: () => ({ a: 0.75 }) };
  expect(legible(brush, 19)).toBe(19);
  keepTypeLegible(brush);
  expect([legible(brush, 19), legible(brush, 40)]).toEqual([32, 40]);
});
