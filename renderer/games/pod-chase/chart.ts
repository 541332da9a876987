import type { Point } from '../../../shared/engine/geometry';
import { lerp, TAU } from '../../../shared/engine/maths';
import { CHART, SQUARE_UNITS } from '../../../shared/games/pod-chase/chart';
import { ROWS, type BoardSquare } from '../../../shared/games/pod-chase/square';
import type { Brush } from '../game-view';

/** The height of the caption's middle. */
export const CAPTION_Y = 23;

/** The chart's colours. A pod keeps to one shade of square, and has that shade's colour. */
export const INK = {
  night: '#070a1e',
  brass: '#c9a663',
  gold: '#ffd166',
  starlight: '#fff8e7',
  light: '#6fe3ff',
  dark: '#ff8fc7',
} as const;

/** The middle of a square, in field units. */
export function centreOf({ x, y }: BoardSquare): Point {
  return {
    x: CHART.x + (x + 0.5) * SQUARE_UNITS,
    y: CHART.y + (ROWS - y - 0.5) * SQUARE_UNITS,
  };
}

/** The point that lies `share` of the way from the middle of one square to that of another. */
export function between(from: BoardSquare, to: BoardSquare, share: number): Point {
  return centreOf({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) });
}

/** Begins a path with a circle. */
export function beginCircle(brush: Brush, { x, y }: Point, radius: number): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, TAU);
}

/** Fills a four-pointed twinkle. */
export function twinkle(brush: Brush, { x, y }: Point, radius: number): void {
  brush.beginPath();
  brush.moveTo(x, y - radius);
  brush.quadraticCurveTo(x, y, x + radius, y);
  brush.quadraticCurveTo(x, y, x, y + radius);
  brush.quadraticCurveTo(x, y, x - radius, y);
  brush.quadraticCurveTo(x, y, x, y - radius);
  brush.fill();
}
