import type { Point, Rect } from '../engine/geometry';
import { clamp, hypot } from '../engine/maths';

/** A circle on the move. `dx` and `dy` are its heading, a vector of length 1. */
export interface MovingCircle extends Point {
  readonly radius: number;
  readonly dx: number;
  readonly dy: number;
}

/** Where a moving circle first touches something. */
export interface Contact {
  /** How far the circle travels first. */
  readonly distance: number;
  /** The direction from the surface to the circle's centre, of length 1. */
  readonly normal: Point;
}

// Rounding can leave a circle that only touches a surface this far inside it.
const TOUCH_UNITS = 1e-7;

/**
 * The first contact of a circle with a rectangle within `reach` units of travel, however thin the
 * rectangle and long the reach. A circle that already overlaps it has contact at once; one that
 * only touches it, and is leaving, has none.
 */
export function sweep(circle: MovingCircle, reach: number, rect: Rect): Contact | null {
  const gapX = circle.x - clamp(circle.x, rect.x, rect.x + rect.width);
  const gapY = circle.y - clamp(circle.y, rect.y, rect.y + rect.height);
  const range = reach + circle.radius;
  if (gapX * gapX + gapY * gapY > range * range) return null;

  const gap = hypot(gapX, gapY);
  if (gap === 0) return { distance: 0, normal: { x: -circle.dx, y: -circle.dy } };
  if (gap < circle.radius - TOUCH_UNITS) {
    return { distance: 0, normal: { x: gapX / gap, y: gapY / gap } };
  }
  const contact = meetSide(circle, rect) ?? meetCorners(circle, rect);
  return contact && contact.distance <= reach ? contact : null;
}

/** Whether a circle and a rectangle share more than a touch. */
export function overlaps(circle: Point & { readonly radius: number }, rect: Rect): boolean {
  const gapX = circle.x - clamp(circle.x, rect.x, rect.x + rect.width);
  const gapY = circle.y - clamp(circle.y, rect.y, rect.y + rect.height);
  return hypot(gapX, gapY) < circle.radius - TOUCH_UNITS;
}

function meetSide({ x, y, dx, dy, radius }: MovingCircle, rect: Rect): Contact | null {
  const right = rect.x + rect.width;
  const bottom = rect.y + rect.height;
  const toLevel = travelToClose((dy > 0 ? rect.y - y : y - bottom) - radius, dy);
  if (toLevel !== null && between(x + dx * toLevel, rect.x, right)) {
    return { distance: toLevel, normal: { x: 0, y: dy > 0 ? -1 : 1 } };
  }
  const toUpright = travelToClose((dx > 0 ? rect.x - x : x - right) - radius, dx);
  if (toUpright !== null && between(y + dy * toUpright, rect.y, bottom)) {
    return { distance: toUpright, normal: { x: dx > 0 ? -1 : 1, y: 0 } };
  }
  return null;
}

function travelToClose(gap: number, share: number): number | null {
  return share === 0 || gap < -TOUCH_UNITS ? null : Math.max(0, gap) / Math.abs(share);
}

function between(value: number, low: number, high: number): boolean {
  return value >= low && value <= high;
}

function meetCorners(circle: MovingCircle, { x, y, width, height }: Rect): Contact | null {
  return earlier(
    earlier(meetPoint(circle, x, y), meetPoint(circle, x + width, y)),
    earlier(meetPoint(circle, x, y + height), meetPoint(circle, x + width, y + height)),
  );
}

function earlier(first: Contact | null, second: Contact | null): Contact | null {
  return first && (!second || first.distance <= second.distance) ? first : second;
}

function meetPoint(circle: MovingCircle, pointX: number, pointY: number): Contact | null {
  const { dx, dy, radius } = circle;
  const fromX = circle.x - pointX;
  const fromY = circle.y - pointY;
  const ahead = -(fromX * dx + fromY * dy);
  const aside = fromX * dy - fromY * dx;
  if (ahead <= 0 || Math.abs(aside) >= radius - TOUCH_UNITS) return null;
  const distance = Math.max(0, ahead - Math.sqrt(radius * radius - aside * aside));
  const [outX, outY] = [fromX + dx * distance, fromY + dy * distance];
  const length = hypot(outX, outY);
  return { distance, normal: { x: outX / length, y: outY / length } };
}
