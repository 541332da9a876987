import type { Point, Rect, Size } from '../engine/geometry';
import type { Pen } from './pen';
import { EDGE_TOLERANCE, type Shape } from './shape';

/** The corners of a shape's own box on the field, clockwise from its top left. */
export function boxCorners(shape: Shape): Point[] {
  const [x, y] = [shape.width / 2, shape.height / 2];
  return [
    shape.toField({ x: -x, y: -y }),
    shape.toField({ x, y: -y }),
    shape.toField({ x, y }),
    shape.toField({ x: -x, y }),
  ];
}

/** Whether a point lies in a box that is centred on the origin. */
export function inBox({ width, height }: Size, { x, y }: Point): boolean {
  return Math.abs(x) <= width / 2 + EDGE_TOLERANCE && Math.abs(y) <= height / 2 + EDGE_TOLERANCE;
}

/** Traces the closed figure through some corners. */
export function tracePolygon(pen: Pen, corners: readonly Point[]): void {
  corners.forEach(({ x, y }, index) => {
    if (index === 0) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  });
  pen.closePath();
}

/** The smallest upright rectangle around some points. */
export function boundsOf(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
