import type { Rect, Size } from '../../engine/geometry';
import { COURT } from './court';

/** One square of a level's grid, counted from 0 at the top left. */
export interface GridSquare {
  readonly column: number;
  readonly row: number;
}

/** Where a square lies on the field, in a grid with squares of a size. */
export function boxOf({ column, row }: GridSquare, { width, height }: Size): Rect {
  return { x: COURT.x + column * width, y: COURT.y + row * height, width, height };
}

/** The eight squares that touch one, whether or not they are on the grid. */
export function around({ column, row }: GridSquare): GridSquare[] {
  return NEIGHBOURS.map((step) => ({ column: column + step.column, row: row + step.row }));
}

const NEIGHBOURS = [-1, 0, 1]
  .flatMap((row) => [-1, 0, 1].map((column) => ({ column, row })))
  .filter(({ column, row }) => column !== 0 || row !== 0);
