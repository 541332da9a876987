import type { Rect } from '../../../shared/engine/geometry';
import type { Shape } from '../../../shared/shapes/shape';
import { EDGE_UNITS } from './figure';

// Small enough that most shapes cover several tiles whole.
const TILE_UNITS = 30;

/** The box that a shape is painted in, with its edge. */
export function paintedArea(shape: Shape): Rect {
  const { x, y, width, height } = shape.bounds();
  const edge = EDGE_UNITS;
  return { x: x - edge, y: y - edge, width: width + 2 * edge, height: height + 2 * edge };
}

/** Of some shapes from the back to the front, those that may show in an area. */
export function showingIn(area: Rect, shapes: readonly Shape[]): Shape[] {
  let uncovered = tilesOf(area);
  const showing: Shape[] = [];
  for (const shape of shapes.toReversed()) {
    if (uncovered.length === 0) break;
    const box = paintedArea(shape);
    if (!uncovered.some((tile) => overlap(tile, box))) continue;
    showing.push(shape);
    uncovered = uncovered.filter((tile) => !(overlap(tile, box) && covers(shape, tile)));
  }
  return showing.reverse();
}

function tilesOf({ x, y, width, height }: Rect): Rect[] {
  const [columns, rows] = [Math.ceil(width / TILE_UNITS), Math.ceil(height / TILE_UNITS)];
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: x + ((index % columns) * width) / columns,
    y: y + (Math.floor(index / columns) * height) / rows,
    width: width / columns,
    height: height / rows,
  }));
}

// Only a pie can hold a tile's four corners and not the whole tile.
function covers(shape: Shape, { x, y, width, height }: Rect): boolean {
  const holds = (across: number, down: number): boolean =>
    shape.contains({ x: x + across, y: y + down });
  return (
    shape.kind !== 'pie' &&
    holds(0, 0) &&
    holds(width, height) &&
    holds(width, 0) &&
    holds(0, height)
  );
}

function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
