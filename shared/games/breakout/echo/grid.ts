import { FRAMES_PER_SECOND } from '../../../engine/game';
import type { Point } from '../../../engine/geometry';
import { BALL_RADIUS } from '../ball';
import { COURT } from '../court';
import { PADDLE_TOP } from '../paddle';

/** The court is a grid of square tiles, and a ball flies from the middle of one to the next. */
export const GRID_COLUMNS = 17;

/** The last row, along which the paddles run. */
export const FLOOR_ROW = 9;

/** The side of a tile. */
export const TILE_UNITS = COURT.width / GRID_COLUMNS;

/** A ball crosses one tile in a beat, whatever its heading, so all the balls keep time. */
export const BEAT_FRAMES = 10;

export const BEATS_PER_SECOND = FRAMES_PER_SECOND / BEAT_FRAMES;

/** A place on the grid. */
export interface Tile {
  readonly column: number;
  readonly row: number;
}

/** The middle of a column. */
export function xOf(column: number): number {
  return COURT.x + (column + 0.5) * TILE_UNITS;
}

/** The column that holds a place. */
export function columnAt(x: number): number {
  return Math.floor((x - COURT.x) / TILE_UNITS);
}

/** Where a ball is on the beat that finds it in a tile. On the floor, it touches the paddles. */
export function centreOf({ column, row }: Tile): Point {
  const y = row === FLOOR_ROW ? PADDLE_TOP - BALL_RADIUS : COURT.y + (row + 0.5) * TILE_UNITS;
  return { x: xOf(column), y };
}
