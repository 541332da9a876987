import { expect, test } from 'vitest';
import { tagPlace } from '../../../../renderer/games/shapes/tag-place';
import { Dice } from '../../../../shared/engine/dice';
import { dealPiece } from '../../../../shared/games/shapes/deal';
import { DRAWINGS } from '../../../../shared/games/shapes/drawings';
import { knobOf, placeOf, SIZE_HANDLES } from '../../../../shared/games/shapes/handles';
import { shapeOf } from '../../../../shared/games/shapes/level';
import { Triangle } from '../../../../shared/shapes/triangle';

const triangle = (y, rotation = 0, side = 100) => new Triangle({ x: 300, y, rotation }, side, side);
const place = (outline, piece) => tagPlace(outline, piece, 150);

test('while the piece is away, the tag is close to the outline', () => {
  expect(place(triangle(300), triangle(100))).toEqual({ x: 300, y: 350 + 38 });
  expect(place(triangle(470), triangle(100))).toEqual({ x: 300, y: 420 - 38 });
});

test('it stands back from a knob that hangs down, or has to', () => {
  expect(place(triangle(300), triangle(300, 180)).y).toBeCloseTo(386 + 38);
  expect(place(triangle(300, 180), triangle(300)).y).toBeCloseTo(386 + 38);
});

test('it stands back from the handles of a larger piece, and over an outline from its knob', () => {
  expect(place(triangle(300), triangle(300, 0, 160)).y).toBe(380 + 38);
  expect(place(triangle(470), triangle(470)).y).toBe(384 - 38);
});

test('it goes over the outline, or beside it, when the piece is where it would be', () => {
  expect(place(triangle(300), triangle(420))).toEqual({ x: 300, y: 250 - 38 });
  expect(place(triangle(470), triangle(350))).toEqual({ x: 350 + 22 + 75, y: 470 });
});

test('it covers no handle or knob of any piece, as dealt or as brought to its outline', () => {
  const dice = new Dice(1);
  const covering = DRAWINGS.flatMap(({ name, pieces }) =>
    pieces.map(shapeOf).flatMap((outline) => {
      const dealt = [0, 10, 40].map((count) => dealPiece(outline, count, dice));
      const brought = dealt.map((piece) => piece.with({ x: outline.x, y: outline.y }));
      const covers = (piece) => {
        const tag = place(outline, piece);
        return [
          ...SIZE_HANDLES.map((handle) => placeOf(piece, handle)),
          knobOf(piece) ?? piece,
        ].some(({ x, y }) => Math.abs(x - tag.x) < 75 + 6 && Math.abs(y - tag.y) < 16 + 6);
      };
      return [...dealt, ...brought].filter(covers).map(({ kind }) => `${name}: ${kind}`);
    }),
  );
  expect(covering).toEqual([]);
});
