import type { Point } from '../../engine/geometry';
import { clamp } from '../../engine/maths';
import type { Breed } from './breed';
import type { Fight } from './fight';
import type { Facing } from './fish';
import { isDry, LINE_LENGTH, POND } from './pond';

/** How much shorter the line gets in each frame of reeling. */
const REEL_UNITS_PER_FRAME = 3;

// A fish can take the hook no deeper than the player can.
const DEEPEST_HOOK = POND.y + LINE_LENGTH;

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
  static readonly STOWED = new Rod(null, null, null, false);

  private constructor(
    readonly line: FishingLine | null,
    readonly caught: Catch | null,
    /** Only under rules in which a hooked fish fights. */
    readonly fight: Fight | null,
    /** From the landing of a fish or its escape until the button comes up, the line stays wound in. */
    readonly woundIn: boolean,
  ) {}

  /** Where the hook is. */
  get hook(): Point | null {
    const { line } = this;
    return line && { x: line.x + (this.fight?.drift ?? 0), y: line.y + line.length };
  }

  /** One frame on. An empty line follows the pointer; one with a fish stays, and reels or waits. */
  update(pointer: Point | null, buttonDown: boolean): Rod {
    const { line, caught, fight } = this;
    if (line && fight) {
      const length = clamp(line.length - fight.gain(buttonDown), 0, DEEPEST_HOOK - line.y);
      const next = fight.next(buttonDown, line.y + length >= POND.y);
      return new Rod({ x: line.x, y: line.y, length }, caught, next, false);
    }
    if (line && caught) {
      if (!buttonDown) return this;
      const length = Math.max(0, line.length - REEL_UNITS_PER_FRAME);
      return new Rod({ x: line.x, y: line.y, length }, caught, null, false);
    }
    const woundIn = this.woundIn && buttonDown;
    if (!pointer || !isDry(pointer)) return new Rod(null, null, null, woundIn);
    return new Rod(
      { x: pointer.x, y: pointer.y, length: woundIn ? 0 : LINE_LENGTH },
      null,
      null,
      woundIn,
    );
  }

  /** With a fish on the hook. */
  holding(caught: Catch, fight: Fight | null): Rod {
    return new Rod(this.line, caught, fight, false);
  }

  /** With the fish gone, landed or lost. */
  emptied(): Rod {
    return new Rod(this.line, null, null, true);
  }
}
