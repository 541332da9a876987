import type { Rect } from '../../shared/engine/geometry';
import type { Direction } from '../games/pad-control';

// Straying from the line of travel counts for more than going along it, so rows and columns hold.
const STRAY_WEIGHT = 4;

// Among boxes that are all in line, this prefers the one whose middle is nearest.
const OFF_CENTRE_WEIGHT = 0.05;

/** The index of the box that one would expect a push from `from` to reach; -1 if none lies that way. */
export function nearestTowards(way: Direction, from: Rect, boxes: readonly Rect[]): number {
  const start = facing(way, from);
  const costs = boxes.map((box) => {
    const { near, far, low, high } = facing(way, box);
    if (near < (start.near + start.far) / 2 || far <= start.far) return Infinity;
    const stray = Math.max(0, low - start.high, start.low - high);
    const offCentre = Math.abs(low + high - start.low - start.high) / 2;
    return Math.max(0, near - start.far) + STRAY_WEIGHT * stray + OFF_CENTRE_WEIGHT * offCentre;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}

/** A box's edges along a direction of travel, and across it. */
function facing(way: Direction, box: Rect): Record<'near' | 'far' | 'low' | 'high', number> {
  const { x, y, width, height } = box;
  const sideways = way === 'left' || way === 'right';
  const [along, length, low, breadth] = sideways ? [x, width, y, height] : [y, height, x, width];
  const near = way === 'right' || way === 'down' ? along : -along - length;
  return { near, far: near + length, low, high: low + breadth };
}
