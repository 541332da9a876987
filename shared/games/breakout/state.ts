import type { Point } from '../../engine/geometry';
import type { Ball } from './ball';
import type { Brickwork } from './brickwork';
import type { BreakoutLevel } from './level';
import type { GridSquare } from './grid';
import type { Paddle } from './paddle';
import type { ActivePower, Power } from './power';

/** A power-up on its way down. */
export interface Capsule extends Point {
  readonly power: Power;
}

/** An explosion about to happen. */
export interface Fuse extends Point {
  /** The level's clock when it goes off. */
  readonly at: number;
}

/** Where a growing brick was broken. */
export interface Sprout extends GridSquare {
  /** The level's clock when the squares around it fill. */
  readonly at: number;
}

/** A round of Breakout, in any mode, at one frame. */
export interface BreakoutState {
  readonly luck: number;
  readonly score: number;
  readonly lives: number;
  readonly won: boolean;
  readonly levels: readonly BreakoutLevel[];
  /** Which of them, counting from 1. */
  readonly level: number;
  /** Frames since the level began; negative while its bricks are still being laid. */
  readonly clock: number;
  /** Bricks broken since this ball was served. They speed it up. */
  readonly rally: number;
  /** Bricks broken in quick succession. */
  readonly combo: number;
  /** Frames of flight since a brick last took damage. */
  readonly drought: number;
  /** Frames of flight since a brick last broke. */
  readonly lull: number;
  /** How many levels the player has moved on from, uncleared. */
  readonly passedBy: number;
  readonly paddle: Paddle;
  readonly balls: readonly Ball[];
  readonly bricks: Brickwork;
  readonly capsules: readonly Capsule[];
  readonly powers: readonly ActivePower[];
  /** The laser's shots. */
  readonly bolts: readonly Point[];
  readonly fuses: readonly Fuse[];
  readonly sprouts: readonly Sprout[];
}

/** Whether a power-up is in force. */
export function hasPower({ powers }: BreakoutState, wanted: Power): boolean {
  for (const { power } of powers) if (power === wanted) return true;
  return false;
}
