import type { Rect } from '../../engine/geometry';
import { COLUMNS, ROWS, type BoardSquare } from './square';

/** The side of a square, in field units. */
export const SQUARE_UNITS = 60;

/** Where the board lies in the field. The margin above it holds a caption. */
export const CHART: Rect = {
  x: 40,
  y: 52,
  width: COLUMNS * SQUARE_UNITS,
  height: ROWS * SQUARE_UNITS,
};

/** Where a square lies in the field. */
export function boxOf({ x, y }: BoardSquare): Rect {
  const [width, height] = [SQUARE_UNITS, SQUARE_UNITS];
  return { x: CHART.x + x * width, y: CHART.y + (ROWS - y - 1) * height, width, height };
}
