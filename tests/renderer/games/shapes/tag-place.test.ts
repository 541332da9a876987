import { expect, test } from 'vitest';
import { tagPlace } from '../../../../renderer/games/shapes/tag-place';
import { Triangle } from '../../../../shared/shapes/triangle';

const triangle = (y, rotation = 0, side = 100) => new Triangle({ x: 300, y, rotation }, side, side);

test('while the piece is away, the tag is close to the outline', () => {
  expect(tagPlace(triangle(300), triangle(100))).toEqual({ x: 300, y: 350 + 38 });
  expect(tagPlace(triangle(470), triangle(100))).toEqual({ x: 300, y: 420 - 38 });
});

test('it stands back from a knob that hangs down, or has to', () => {
  expect(tagPlace(triangle(300), triangle(300, 180)).y).toBeCloseTo(386 + 38);
  expect(tagPlace(triangle(300, 180), triangle(300)).y).toBeCloseTo(386 + 38);
});

test('it stands back from the handles of a larger piece, and over an outline from its knob', () => {
  expect(tagPlace(triangle(300), triangle(300, 0, 160)).y).toBe(380 + 38);
  expect(tagPlace(triangle(470), triangle(470)).y).toBe(384 - 38);
});
