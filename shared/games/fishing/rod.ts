import type { Point } from '../../engine/geometry';
import type { Breed } from './breed';
import type { Facing } from './fish';
import { isDry, LINE_LENGTH } from './pond';

/** How much shorter the line gets in each frame of reeling. */
const REEL_UNITS_PER_FRAME = 3;

/** A line, placed by its top. */
export interface FishingLine extends Point {
  readonly length: number;
}

/** A fish on the hook. */
export interface Catch {
  readonly breed: Breed;
  readonly facing: Facing;
  readonly hookedAt: number;
  /** What its worth is multiplied by, for the way it was hooked. */
  readonly multiplier: number;
}

/** The player's tackle: the line, and what hangs from it. */
export class Rod {
  /** No line, as when there is no pointer. */
  static readonly STOWED = new Rod(null, null, false);

  private constructor(
    readonly line: FishingLine | null,
    readonly caught: Catch | null,
    /** From the landing of a fish until the button comes up, the line stays wound in. */
    readonly woundIn: boolean,
  ) {}

  /** Where the hook is. */
  get hook(): Point | null {
    const { line } = this;
    return line && { x: line.x, y: line.y + line.length };
  }

  /** One frame on. An empty line follows the pointer; one with a fish stays, and reels or waits. */
  update(pointer: Point | null, buttonDown: boolean): Rod {
    const { line, caught } = this;
    if (line && caught) {
      if (!buttonDown) return this;
      const length = Math.max(0, line.length - REEL_UNITS_PER_FRAME);
      return new Rod({ x: line.x, y: line.y, length }, caught, false);
    }
    const woundIn = this.woundIn && buttonDown;
    if (!pointer || !isDry(pointer)) return new Rod(null, null, woundIn);
    return new Rod(
      { x: pointer.x, y: pointer.y, length: woundIn ? 0 : LINE_LENGTH },
      null,
      woundIn,
    );
  }

  /** With a fish on the hook. */
  holding(caught: Catch): Rod {
    return new Rod(this.line, caught, false);
  }

  /** With the fish taken off. */
  landed(): Rod {
    return new Rod(this.line, null, true);
  }
}
