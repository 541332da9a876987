import { FRAMES_PER_SECOND } from '../../engine/game';
import { lerp } from '../../engine/maths';

/** What one outline asks of the player, and how much help it gives. */
export interface Difficulty {
  /** The time allowed. */
  readonly frames: number;
  /** The least accuracy, in per cent, that a lock needs. */
  readonly needed: number;
  /** From how many units away the outline pulls the piece into place. */
  readonly reach: number;
  /** How long a held key waits after a snap, so that there is time to let it go. */
  readonly restFrames: number;
}

const FIRST_SECONDS = 16;

// The time allowed nears this and never stops falling, so every round ends.
const LEAST_SECONDS = 1.5;
const OUTLINES_TO_HALVE_TIME = 12;

const OUTLINES_TO_STRICTEST = 48;
const KINDEST = { needed: 70, reach: 24, restFrames: 24 };
const STRICTEST = { needed: 94, reach: 8, restFrames: 12 };

/** The difficulty of the outline that comes after `dealt` others. */
export function difficultyAfter(dealt: number): Difficulty {
  const timeShare = OUTLINES_TO_HALVE_TIME / (OUTLINES_TO_HALVE_TIME + dealt);
  const strictness = Math.min(1, dealt / OUTLINES_TO_STRICTEST);
  return {
    frames: Math.round(lerp(LEAST_SECONDS, FIRST_SECONDS, timeShare) * FRAMES_PER_SECOND),
    needed: Math.round(lerp(KINDEST.needed, STRICTEST.needed, strictness)),
    reach: lerp(KINDEST.reach, STRICTEST.reach, strictness),
    restFrames: Math.round(lerp(KINDEST.restFrames, STRICTEST.restFrames, strictness)),
  };
}
