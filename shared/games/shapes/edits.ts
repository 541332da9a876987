import { clamp } from '../../engine/maths';
import type { Shape } from '../../shapes/shape';
import { FIELD } from './grid';

/** No side gets shorter, so a shape can never vanish or turn inside out. */
export const MIN_SIDE = 12;

/** No side gets longer. */
export const MAX_SIDE = FIELD.width;

/** A shape with its centre on a point, or as near as the field allows: it is never out of reach. */
export function moveTo(shape: Shape, x: number, y: number): Shape {
  return shape.with({ x: clamp(x, 0, FIELD.width), y: clamp(y, 0, FIELD.height) });
}

/** A shape turned to an angle, which is brought to 0 or more and less than 360. */
export function turnTo(shape: Shape, degrees: number): Shape {
  return shape.with({ rotation: ((degrees % 360) + 360) % 360 });
}

/** A shape resized about its centre, within the limits. */
export function resizeTo(shape: Shape, width: number, height: number): Shape {
  return shape.with({
    width: clamp(width, MIN_SIDE, MAX_SIDE),
    height: clamp(height, MIN_SIDE, MAX_SIDE),
  });
}

/** A shape whose longer side is longer by some units, in the same proportions. */
export function growBy(shape: Shape, units: number): Shape {
  const { width, height } = shape;
  const [shorter, longer] = [Math.min(width, height), Math.max(width, height)];
  const grown = clamp(longer + units, (MIN_SIDE * longer) / shorter, MAX_SIDE);
  return resizeTo(shape, (width * grown) / longer, (height * grown) / longer);
}

/** The shortest turn from one angle to another, for a figure that repeats every `period` degrees. */
export function turnBetween(from: number, to: number, period: number): number {
  return period === 0 ? 0 : to - from - period * Math.round((to - from) / period);
}
