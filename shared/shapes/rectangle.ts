import type { Point, Rect } from '../engine/geometry';
import { boundsOf, boxCorners, inBox, tracePolygon } from './outline';
import type { Pen } from './pen';
import { Shape, type Placement, type Pose } from './shape';

/** A box of any width and height. */
export class Rectangle extends Shape {
  readonly kind = 'rectangle';
  readonly keepsProportions = false;
  readonly symmetry = 180;

  constructor(pose: Pose, width: number, height: number) {
    super(pose, width, height);
  }

  trace(pen: Pen): void {
    tracePolygon(pen, boxCorners(this));
  }

  bounds(): Rect {
    return boundsOf(boxCorners(this));
  }

  protected containsLocal(point: Point): boolean {
    return inBox(this, point);
  }

  protected placed(placement: Placement): Rectangle {
    return new Rectangle(placement, placement.width, placement.height);
  }
}
