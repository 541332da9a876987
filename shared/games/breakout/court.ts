import type { Rect, Size } from '../../engine/geometry';

/** The whole picture, walls included. */
export const FIELD: Size = { width: 816, height: 510 };

export const WALL_THICKNESS = 17;

/** The room between the walls. Its bottom is open. */
export const COURT: Rect = {
  x: WALL_THICKNESS,
  y: WALL_THICKNESS,
  width: FIELD.width - 2 * WALL_THICKNESS,
  height: FIELD.height - WALL_THICKNESS,
};

/** Bricks lie on a grid of this many columns, which fills the court from wall to wall. */
export const COLUMNS = 17;

/** One square of that grid, and the size of every brick. */
export const CELL: Size = { width: COURT.width / COLUMNS, height: 23 };
