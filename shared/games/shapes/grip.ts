import type { Point } from '../../engine/geometry';
import { atan2, DEGREE } from '../../engine/maths';
import type { Shape } from '../../shapes/shape';
import { moveTo, resizeTo, turnBetween, turnTo } from './edits';
import type { Handle, SizeHandle } from './handles';

// A hand cannot find upright, or a true diagonal, to the degree.
const DETENT_EVERY_DEGREES = 45;
const DETENT_REACH_DEGREES = 2;

/**
 * The pointer's hold on a shape. Every position is worked out from where the drag began, so nothing
 * drifts, and a drag that went past a limit comes back the same way.
 */
export class Grip {
  constructor(
    /** The shape as it was taken hold of. */
    readonly shape: Shape,
    readonly handle: Handle,
    readonly from: Point,
  ) {}

  /** The shape, with the pointer dragged to a point. */
  dragTo(pointer: Point): Shape {
    const { shape, handle, from } = this;
    switch (handle.job) {
      case 'move':
        return moveTo(shape, shape.x + pointer.x - from.x, shape.y + pointer.y - from.y);
      case 'turn':
        return this.turned(pointer);
      case 'resize':
        return this.resized(pointer, handle);
    }
  }

  private turned(pointer: Point): Shape {
    const { shape, from } = this;
    const bearing = ({ x, y }: Point): number => atan2(y - shape.y, x - shape.x) / DEGREE;
    const degrees = Math.round(shape.rotation + bearing(pointer) - bearing(from));
    const toDetent = turnBetween(degrees, 0, DETENT_EVERY_DEGREES);
    return turnTo(shape, Math.abs(toDetent) <= DETENT_REACH_DEGREES ? degrees + toDetent : degrees);
  }

  // The centre stays put, so the opposite side moves as far as the one that is dragged.
  private resized(pointer: Point, { across, down }: SizeHandle): Shape {
    const { shape } = this;
    const [from, to] = [shape.toLocal(this.from), shape.toLocal(pointer)];
    const wider = Math.round(2 * across * (to.x - from.x));
    const taller = Math.round(2 * down * (to.y - from.y));
    if (!shape.keepsProportions) return resizeTo(shape, shape.width + wider, shape.height + taller);
    const side = shape.width + (wider + taller) / (Math.abs(across) + Math.abs(down));
    return resizeTo(shape, side, side);
  }
}
