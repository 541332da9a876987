import { hypot } from './maths';

/** A position in field units. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the axes meet. */
export const ORIGIN: Point = { x: 0, y: 0 };

/** An extent in field units. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An upright rectangle, placed by its top left corner. */
export interface Rect extends Point, Size {}

/** Whether a point lies in a rectangle, edges included. */
export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;
}

/** How far apart two points are. */
export function distanceBetween(one: Point, other: Point): number {
  return hypot(one.x - other.x, one.y - other.y);
}

/** The rectangle that reaches this far to each side of a point. */
export function rectAround({ x, y }: Point, across: number, down = across): Rect {
  return { x: x - across, y: y - down, width: 2 * across, height: 2 * down };
}
