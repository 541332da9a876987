import type { Placement, Shape } from '../../shapes/shape';
import { turnBetween, turnTo } from './edits';

/** The ways in which a piece can match its outline, as bits. */
export const MATCH_BIT = { x: 1, y: 2, rotation: 4, width: 8, height: 16 } as const;

/** All the bits of {@link MATCH_BIT}. */
export const FULL_MATCH = 31;

const DEGREES_PER_UNIT_OF_REACH = 0.5;

// Scaling a piece in proportion leaves its width a rounding error away.
const TOLERANCE = 1e-6;

/** An outline's pull on its piece. Each measure snaps by itself, so that progress is never lost. */
export class Magnet {
  private readonly outline: Placement;

  constructor(
    { x, y, rotation, width, height }: Placement,
    private readonly reach: number,
  ) {
    // A plain copy is quicker to read than any of five classes.
    this.outline = { x, y, rotation, width, height };
  }

  /** The bits of {@link MATCH_BIT} in which a piece matches. */
  matches(piece: Shape): number {
    const { x, y, width, height } = this.outline;
    return (
      (piece.x === x ? MATCH_BIT.x : 0) |
      (piece.y === y ? MATCH_BIT.y : 0) |
      (Math.abs(this.turnNeeded(piece)) < TOLERANCE ? MATCH_BIT.rotation : 0) |
      (Math.abs(piece.width - width) < TOLERANCE ? MATCH_BIT.width : 0) |
      (Math.abs(piece.height - height) < TOLERANCE ? MATCH_BIT.height : 0)
    );
  }

  /** A dragged piece, with every measure that is within reach made to match. */
  pull(piece: Shape): Shape {
    const { outline, reach } = this;
    const x = snap(piece.x, outline.x, reach);
    const y = snap(piece.y, outline.y, reach);
    const width = snap(piece.width, outline.width, reach);
    const height = snap(piece.height, outline.height, reach);
    const stays =
      x === piece.x && y === piece.y && width === piece.width && height === piece.height;
    return this.straightened(stays ? piece : piece.with({ x, y, width, height }));
  }

  /** As {@link pull}, for a piece that keys took from `before`. It is free to leave again. */
  catch(before: Shape, piece: Shape): Shape {
    const { x, y, width, height } = this.outline;
    let caught = piece;
    if (this.arrives(before.x, piece.x, x)) caught = caught.with({ x });
    if (this.arrives(before.y, piece.y, y)) caught = caught.with({ y });
    // Keys change the height only by scaling, and a snap must not spoil the proportions.
    if (this.arrives(before.height, piece.height, height)) {
      caught = caught.with({ width: (piece.width * height) / piece.height, height });
    } else if (piece.height === before.height && this.arrives(before.width, piece.width, width)) {
      caught = caught.with({ width });
    }
    const turned = turnBetween(before.rotation, piece.rotation, 360);
    const nears = turned * this.turnNeeded(before) > TOLERANCE;
    return nears ? this.straightened(caught) : caught;
  }

  private arrives(from: number, to: number, goal: number): boolean {
    return (to - from) * (goal - from) > TOLERANCE && Math.abs(goal - to) <= this.reach;
  }

  private straightened(piece: Shape): Shape {
    const turn = this.turnNeeded(piece);
    const snaps = turn !== 0 && Math.abs(turn) <= this.reach * DEGREES_PER_UNIT_OF_REACH;
    return snaps ? turnTo(piece, piece.rotation + turn) : piece;
  }

  private turnNeeded(piece: Shape): number {
    return turnBetween(piece.rotation, this.outline.rotation, piece.symmetry);
  }
}

function snap(value: number, goal: number, reach: number): number {
  return Math.abs(goal - value) <= reach ? goal : value;
}
