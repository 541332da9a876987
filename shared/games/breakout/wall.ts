import type { Rect } from '../../engine/geometry';
import { sweep, type Contact, type MovingCircle } from '../../shapes/sweep';
import { COURT, FIELD, WALL_THICKNESS } from './court';
import { PADDLE_TOP } from './paddle';

/** A fixed barrier that a ball reflects off. */
export class Wall implements Rect {
  constructor(
    readonly x: number,
    readonly y: number,
    readonly width: number,
    readonly height: number,
  ) {}

  /** Where a ball would meet this wall within `reach` units. */
  meet(ball: MovingCircle, reach: number): Contact | null {
    return sweep(ball, reach, this);
  }
}

// The sides run on below the picture, so that a falling ball meets no corner.
const SIDE_LENGTH = 2 * FIELD.height;

/** The left, right and top of the court. */
export const WALLS: readonly Wall[] = [
  new Wall(0, 0, WALL_THICKNESS, SIDE_LENGTH),
  new Wall(COURT.x + COURT.width, 0, WALL_THICKNESS, SIDE_LENGTH),
  new Wall(0, 0, FIELD.width, WALL_THICKNESS),
];

/** Whether a ball is too far from all of `WALLS` to meet one within `reach` units. */
export function isClearOfWalls({ x, y, radius }: MovingCircle, reach: number): boolean {
  // The spare unit leaves every close call to `sweep`, and to its rounding.
  const range = reach + radius + 1;
  return x - range > COURT.x && x + range < COURT.x + COURT.width && y - range > COURT.y;
}

/** The safety net. It hangs level with the paddle, so that no ball is caught between the two. */
export const NET = new Wall(0, PADDLE_TOP + 8, FIELD.width, 2);
