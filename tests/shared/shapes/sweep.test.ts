import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps, sweep } from '../../../shared/shapes/sweep';

const BOX = { x: 100, y: 100, width: 40, height: 20 };
const circle = (x, y, dx, dy) => ({ x, y, dx, dy, radius: 5 });

test.each([
  ['from above', circle(120, 80, 0, 1), 15, { x: 0, y: -1 }],
  ['from below', circle(120, 140, 0, -1), 15, { x: 0, y: 1 }],
  ['from the left', circle(90, 110, 1, 0), 5, { x: -1, y: 0 }],
  ['from the right', circle(150, 110, -1, 0), 5, { x: 1, y: 0 }],
  ['aslant', circle(100, 79, 0.6, 0.8), 20, { x: 0, y: -1 }],
  ['at a corner', circle(97, 80, 0, 1), 16, { x: -0.6, y: -0.8 }],
  ['at once when they overlap', circle(120, 97, 0, -1), 0, { x: 0, y: -1 }],
  ['at once when they touch', circle(120, 95, 0, 1), 0, { x: 0, y: -1 }],
])('a circle meets a rectangle %s', (_how, moving, distance, normal) => {
  expect(sweep(moving, 1000, BOX)).toEqual({ distance, normal });
});

test.each([
  ['stops short', circle(120, 80, 0, 1), 14.9],
  ['passes a corner', circle(94.9, 80, 0, 1), 1000],
  ['touches and is leaving', circle(120, 95, 0.6, -0.8), 1000],
  ['slides along a side', circle(120, 95, 1, 0), 1000],
])('a circle that %s has no contact', (_how, moving, reach) => {
  expect(sweep(moving, reach, BOX)).toBeNull();
});

test('a touch is not an overlap', () => {
  expect(overlaps(circle(97, 96, 0, 1), BOX)).toBe(false);
  expect(overlaps(circle(97, 96.01, 0, 1), BOX)).toBe(true);
});

function gapTo({ x, y, width, height }, point) {
  const across = Math.max(x - point.x, 0, point.x - x - width);
  return Math.hypot(across, Math.max(y - point.y, 0, point.y - y - height));
}

test('whatever the shot, the way to the contact is clear and the contact is a touch', () => {
  const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
  const shots = fc.record({
    x: tenths(60, 180),
    y: tenths(60, 160),
    degrees: tenths(0, 360),
    radius: tenths(1, 12),
    reach: tenths(0, 200),
    height: tenths(0.1, 30),
  });
  let contacts = 0;
  const property = fc.property(shots, ({ x, y, degrees, radius, reach, height }) => {
    const rect = { ...BOX, height };
    fc.pre(gapTo(rect, { x, y }) >= radius);
    const [dx, dy] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const at = (distance) => ({ x: x + dx * distance, y: y + dy * distance });
    const contact = sweep({ x, y, dx, dy, radius }, reach, rect);

    let least = Infinity;
    const clear = contact?.distance ?? reach;
    for (let gone = 0; gone < clear; gone += 0.25) least = Math.min(least, gapTo(rect, at(gone)));
    expect(least).toBeGreaterThan(radius - 1e-6);
    if (!contact) return;

    contacts++;
    const [centre, { normal }] = [at(contact.distance), contact];
    const touched = { x: centre.x - normal.x * radius, y: centre.y - normal.y * radius };
    expect(gapTo(rect, centre)).toBeCloseTo(radius, 6);
    expect(gapTo(rect, touched)).toBeCloseTo(0, 6);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
  expect(contacts).toBeGreaterThan(300);
});
