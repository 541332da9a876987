import type { Point } from '../../shared/engine/geometry';
import { TAU } from '../../shared/engine/maths';
import { tracePolygon } from '../../shared/shapes/outline';
import type { Brush } from './brush';

const CORNERS = 10;
const WAIST_SHARE = 0.48;

/** The corners of a five-pointed star, clockwise from its top. The even ones are its tips. */
export function starCorners(x: number, y: number, radius: number): Point[] {
  return Array.from({ length: CORNERS }, (_, corner) => {
    const reach = corner % 2 === 0 ? radius : radius * WAIST_SHARE;
    const angle = (corner * TAU) / CORNERS;
    return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
  });
}

/** Adds a five-pointed star to the path. */
export function traceStar(brush: Brush, x: number, y: number, radius: number): void {
  tracePolygon(brush, starCorners(x, y, radius));
}
