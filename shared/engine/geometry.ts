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
