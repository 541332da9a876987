import type { Point, Rect } from '../engine/geometry';
import { boundsOf, boxCorners, inBox, tracePolygon } from './outline';
import type { Pen } from './pen';
import { Shape, type Placement, type Pose } from './shape';

/** Four equal sides. */
export class Square extends Shape {
  readonly kind = 'square';
  readonly keepsProportions = true;
  readonly symmetry = 90;

  constructor(pose: Pose, side: number) {
    super(pose, side, side);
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

  protected placed(placement: Placement): Square {
    return new Square(placement, placement.width);
  }
}
