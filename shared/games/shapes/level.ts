import type { Level } from '../../engine/level';
import { Circle } from '../../shapes/circle';
import { Pie } from '../../shapes/pie';
import { Rectangle } from '../../shapes/rectangle';
import type { Placement, Shape, ShapeKind } from '../../shapes/shape';
import { Square } from '../../shapes/square';
import { Triangle } from '../../shapes/triangle';
import { MAX_SIDE, MIN_SIDE } from './edits';
import { FIELD } from './grid';

/** The least and the most of each number in a piece. A thin pie would lie far from its handles. */
export const RANGES = {
  place: [0, FIELD.width],
  side: [MIN_SIDE, MAX_SIDE],
  rotation: [-360, 360],
  sweep: [180, 355],
} as const;

/** How many pieces a level may have. */
export const MOST_PIECES = 24;

/** The colours that a drawing is made in. */
export const INK_NAMES = ['red', 'yellow', 'green', 'blue', 'pink', 'white'] as const;

/** One of those colours. */
export type Ink = (typeof INK_NAMES)[number];

/** One shape of a level. A square, a circle and a pie are as high as they are wide. */
export interface PieceSpec extends Placement {
  readonly kind: ShapeKind;
  readonly ink: Ink;
  /** A pie's angle, in degrees. */
  readonly sweep?: number;
}

/** A picture whose pieces are the outlines of one sheet, from the back to the front. */
export interface FitLevel extends Level {
  readonly pieces: readonly PieceSpec[];
}

/** One shape of a drawing. */
export type Part = readonly [ink: Ink, shape: Shape];

/** A level, built for play. */
export interface Drawing {
  readonly title: string;
  readonly parts: readonly Part[];
}

/** Builds a level. */
export function drawingOf({ name, pieces }: FitLevel): Drawing {
  return { title: name, parts: pieces.map((piece) => [piece.ink, shapeOf(piece)]) };
}

/** The level that a drawing makes. */
export function levelOf({ title, parts }: Drawing): FitLevel {
  return { name: title, author: '', pieces: parts.map(([ink, shape]) => pieceOf(ink, shape)) };
}

/** A shape as a level holds it. */
export function pieceOf(ink: Ink, shape: Shape): PieceSpec {
  const { kind, x, y, rotation, width, height } = shape;
  const piece = { kind, ink, x, y, rotation, width, height };
  return shape instanceof Pie ? { ...piece, sweep: shape.sweep } : piece;
}

/** The shape that a level describes. */
export function shapeOf(piece: PieceSpec): Shape {
  const { width, height } = piece;
  switch (piece.kind) {
    case 'square':
      return new Square(piece, width);
    case 'rectangle':
      return new Rectangle(piece, width, height);
    case 'circle':
      return new Circle(piece, width / 2);
    case 'triangle':
      return new Triangle(piece, width, height);
    case 'pie':
      return new Pie(piece, width / 2, piece.sweep);
  }
}
