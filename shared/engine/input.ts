import type { Point } from './geometry';

/** What the player does in one frame, in any game. This is all that a replay records. */
export interface Input {
  /** In whole field units, maybe outside the field; null when there is no pointer. */
  readonly pointer: Point | null;
  /** The `held` actions that are down. */
  readonly held: readonly string[];
  /** The `once` action that fires, if any. */
  readonly once: string | null;
}

/** An input, with what changed since the frame before, so that no game has to remember that. */
export interface Controls extends Input {
  /** The held actions that went down in this frame. */
  readonly pressed: readonly string[];
  /** The held actions that came up in this frame. */
  readonly released: readonly string[];
  readonly pointerMoved: boolean;
}

/** The input before a round's first frame. */
export const NO_INPUT: Input = { pointer: null, held: [], once: null };

/** The pointer is recorded no further than this from the field's origin, on either axis. */
export const POINTER_LIMIT = 32_767;
