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

/** The size of a brick in the built-in levels, which are 17 bricks wide. */
export const CELL: Size = { width: COURT.width / 17, height: 23 };

// However deep a grid is, it leaves the ball room above the paddle.
const GRID_DEPTH = 368;
const TALLEST_CELL = 40;

/** The size of a grid's squares. It fills the court from wall to wall, in the shape of `CELL`. */
export function cellSize(columns: number, rows: number): Size {
  const width = COURT.width / columns;
  const height = Math.min((width * CELL.height) / CELL.width, GRID_DEPTH / rows, TALLEST_CELL);
  return { width, height: Math.floor(height) };
}
