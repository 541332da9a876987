import { FRAMES_PER_SECOND } from '../../engine/game';
import type { Point } from '../../engine/geometry';
import { clamp } from '../../engine/maths';
import { AREA } from './area';
import { easier, type Difficulty } from './difficulty';

/** The radius of every ball. */
export const BALL_RADIUS = 10;

const FALL_UNITS_PER_SECOND = 200;

// After a bounce, a ball regains this much of its falling speed in each frame.
const RECOVERY_UNITS_PER_SECOND = 12;

// In each frame a ball's sideways speed closes this share of the gap to the wind's.
const DRAG_SHARE = 0.04;

const WALL_SPRINGINESS = 0.6;
const LEFTMOST = BALL_RADIUS;
const RIGHTMOST = AREA.width - BALL_RADIUS;

/** What a ball carries from its drop to the reckoning of its points. */
export interface Attempt {
  /** The frame of the drop. No two balls of a stage share one. */
  readonly droppedAt: number;
  /** The easiest difficulty that has been set since. */
  readonly difficulty: Difficulty;
  readonly bounces: number;
}

/** A ball in the air. */
export class Ball implements Point {
  private constructor(
    readonly x: number,
    // In sixtieths of a unit, where a frame's fall is a whole number: adding up 200/60 would drift.
    private readonly depth: number,
    /** Units a second. */
    readonly vx: number,
    readonly vy: number,
    readonly attempt: Attempt,
  ) {}

  /** A ball let go at a point, nudged clear of the walls. */
  static drop({ x, y }: Point, difficulty: Difficulty, frame: number): Ball {
    const attempt = { droppedAt: frame, difficulty, bounces: 0 };
    const clear = clamp(x, LEFTMOST, RIGHTMOST);
    return new Ball(clear, y * FRAMES_PER_SECOND, 0, FALL_UNITS_PER_SECOND, attempt);
  }

  get y(): number {
    return this.depth / FRAMES_PER_SECOND;
  }

  /** Whether it has reached the floor. */
  get landed(): boolean {
    return this.y + BALL_RADIUS >= AREA.height;
  }

  /** One frame later, in a wind of so many units a second. */
  fall(wind: number): Ball {
    const vx = this.vx + (wind - this.vx) * DRAG_SHARE;
    const vy = Math.min(this.vy + RECOVERY_UNITS_PER_SECOND, FALL_UNITS_PER_SECOND);
    const x = this.x + vx / FRAMES_PER_SECOND;
    const clear = clamp(x, LEFTMOST, RIGHTMOST);
    const rebound = clear === x ? vx : -vx * WALL_SPRINGINESS;
    return new Ball(clear, this.depth + vy, rebound, vy, this.attempt);
  }

  /** Pushed to a new place and velocity. Only an `impact` counts as a bounce; rolling does not. */
  deflect({ x, y }: Point, velocity: Point, impact: boolean): Ball {
    const attempt = impact ? { ...this.attempt, bounces: this.attempt.bounces + 1 } : this.attempt;
    const clear = clamp(x, LEFTMOST, RIGHTMOST);
    return new Ball(clear, y * FRAMES_PER_SECOND, velocity.x, velocity.y, attempt);
  }

  /** After a difficulty was set during its fall. */
  under(difficulty: Difficulty): Ball {
    const attempt = { ...this.attempt, difficulty: easier(this.attempt.difficulty, difficulty) };
    return new Ball(this.x, this.depth, this.vx, this.vy, attempt);
  }
}
