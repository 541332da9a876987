import type { Point } from '../../engine/geometry';
import { clamp } from '../../engine/maths';

/** The board's width in squares. */
export const COLUMNS = 15;

/** The board's height in squares. */
export const ROWS = 9;

/** A place on the board. (0, 0) is the bottom left, and north is +y. */
export type BoardSquare = Point;

/** The player's four moves. */
export const HEADINGS = ['N', 'S', 'E', 'W'] as const;

/** One of the player's moves. */
export type Heading = (typeof HEADINGS)[number];

/** How far each move goes along each axis. */
export const STRIDES: Readonly<Record<Heading, Point>> = {
  N: { x: 0, y: 1 },
  S: { x: 0, y: -1 },
  E: { x: 1, y: 0 },
  W: { x: -1, y: 0 },
};

/** Where a move takes the player: nowhere, if a wall is in the way. */
export function walk({ x, y }: BoardSquare, heading: Heading): BoardSquare {
  const stride = STRIDES[heading];
  return { x: clamp(x + stride.x, 0, COLUMNS - 1), y: clamp(y + stride.y, 0, ROWS - 1) };
}

/** Whether two things are on one square. */
export function sameSquare(one: BoardSquare, other: BoardSquare): boolean {
  return one.x === other.x && one.y === other.y;
}

/** A square's shade, as on a chessboard. A pod never changes shade; each step of the player does. */
export function shadeOf({ x, y }: BoardSquare): 'dark' | 'light' {
  return (x + y) % 2 === 0 ? 'dark' : 'light';
}
