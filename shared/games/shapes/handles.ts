import { contains, type Point, type Rect } from '../../engine/geometry';
import { hypot } from '../../engine/maths';
import type { Shape } from '../../shapes/shape';
import { FIELD } from './grid';

/** A part of a selected shape that the pointer can take hold of. */
export type Handle = { readonly job: 'move' } | { readonly job: 'turn' } | SizeHandle;

/** A handle on a shape's box. `across` and `down` are -1, 0 or 1, in the shape's own frame. */
export interface SizeHandle {
  readonly job: 'resize';
  readonly across: number;
  readonly down: number;
}

/** The shape itself, which moves it. */
export const BODY: Handle = { job: 'move' };

const KNOB: Handle = { job: 'turn' };

/** The box's corners and the middles of its sides. */
export const SIZE_HANDLES: readonly SizeHandle[] = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((across): SizeHandle => ({ job: 'resize', across, down })))
  .filter(({ across, down }) => across !== 0 || down !== 0);

const STEM_UNITS = 36;
const KNOB_MARGIN = 12;
const KNOB_ROOM: Rect = {
  x: KNOB_MARGIN,
  y: KNOB_MARGIN,
  width: FIELD.width - 2 * KNOB_MARGIN,
  height: FIELD.height - 2 * KNOB_MARGIN,
};

// Without a core that is free of handles, they would cover the whole of a small shape.
const CORE_SHARE = 0.6;

/** Where a size handle lies on the field. */
export function placeOf(shape: Shape, { across, down }: SizeHandle): Point {
  return shape.toField({ x: (across * shape.width) / 2, y: (down * shape.height) / 2 });
}

/** Where the knob that turns a shape lies: over its top, or under it if that is off the field. */
export function knobOf(shape: Shape): Point | null {
  if (shape.symmetry === 0) return null;
  const reach = shape.height / 2 + STEM_UNITS;
  const above = shape.toField({ x: 0, y: -reach });
  return contains(KNOB_ROOM, above) ? above : shape.toField({ x: 0, y: reach });
}

/** The knob or size handle that is nearest to a point, if one is within `reach` of it. */
export function handleNear(shape: Shape, point: Point, reach: number): Handle | null {
  const { x, y } = shape.toLocal(point);
  const outwards = Math.max(Math.abs(x) / shape.width, Math.abs(y) / shape.height) * 2;
  if (outwards < CORE_SHARE) return null;

  const distanceTo = (place: Point): number => hypot(place.x - point.x, place.y - point.y);
  const knob = knobOf(shape);
  if (knob && distanceTo(knob) <= reach) return KNOB;
  let nearest: Handle | null = null;
  let least = reach;
  for (const handle of SIZE_HANDLES) {
    const distance = distanceTo(placeOf(shape, handle));
    if (distance <= least) [nearest, least] = [handle, distance];
  }
  return nearest;
}
