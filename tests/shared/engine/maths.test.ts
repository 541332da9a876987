import { expect, test } from 'vitest';
import { hashNumbers } from '../../../shared/engine/history/checksum';
import { atan2, clamp, cos, DEGREE, hypot, lerp, sin } from '../../../shared/engine/maths';

const ANGLES = Array.from({ length: 20_001 }, (_, index) => (index - 10_000) / 97);
const VECTORS = ANGLES.map((angle, index) => [angle, ANGLES[(index * 7919) % ANGLES.length]]);

const worst = (errors) => Math.max(...errors.map(Math.abs));

test.each([
  [0, 0, 1],
  [30, 0.5, Math.sqrt(3) / 2],
  [90, 1, 0],
  [135, Math.SQRT1_2, -Math.SQRT1_2],
  [-150, -0.5, -Math.sqrt(3) / 2],
  [3600 + 270, -1, 0],
])('the sine and cosine of %i degrees', (degrees, sine, cosine) => {
  expect(sin(degrees * DEGREE)).toBeCloseTo(sine, 10);
  expect(cos(degrees * DEGREE)).toBeCloseTo(cosine, 10);
});

test.each([
  [0, 0, 0],
  [0, 2, 0],
  [3, 3, 45],
  [1, 0, 90],
  [1, -Math.sqrt(3), 150],
  [0, -1, 180],
  [-2, -2, -135],
  [-1e300, 1e-300, -90],
])('atan2(%d, %d) is %i degrees', (y, x, degrees) => {
  expect(atan2(y, x)).toBeCloseTo(degrees * DEGREE, 10);
});

test("they are within 1e-11 of the platform's", () => {
  expect(worst(ANGLES.map((angle) => sin(angle) - Math.sin(angle)))).toBeLessThan(1e-11);
  expect(worst(ANGLES.map((angle) => cos(angle) - Math.cos(angle)))).toBeLessThan(1e-11);
  expect(worst(VECTORS.map(([y, x]) => atan2(y, x) - Math.atan2(y, x)))).toBeLessThan(1e-11);
});

// A more exact formula would be a change of every game's rules, and break their replays.
test('not one bit of them changes', () => {
  const results = [ANGLES.map(sin), ANGLES.map(cos), VECTORS.map(([y, x]) => atan2(y, x))];
  expect(results.map(hashNumbers)).toEqual(['88f4df19', '7f85d715', '671d8a79']);
});

test('hypot, clamp and lerp', () => {
  expect(hypot(-3, 4)).toBe(5);
  expect([-1, 2, 9].map((value) => clamp(value, 0, 5))).toEqual([0, 2, 5]);
  expect([0, 0.25, 1].map((share) => lerp(10, 2, share))).toEqual([10, 8, 2]);
});
