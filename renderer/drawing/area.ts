import type { Point, Rect } from '../../shared/engine/geometry';

/** The rectangle that reaches this far to each side of a point. */
export function around({ x, y }: Point, across: number, down = across): Rect {
  return { x: x - across, y: y - down, width: 2 * across, height: 2 * down };
}

/** The smallest rectangle that holds all of these. There must be at least one. */
export function boundsOf(rects: readonly Rect[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rects) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
