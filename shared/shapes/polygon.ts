import type { Point, Rect } from '../engine/geometry';
import { boundsOf, boxCorners, inBox, tracePolygon } from './outline';
import type { Pen } from './pen';
import { Shape, type Pose } from './shape';

/** A shape with straight sides. It fills its own box, unless it names other corners. */
export abstract class Polygon extends Shape {
  constructor(pose: Pose, width: number, height: number) {
    super(pose, width, height);
  }

  trace(pen: Pen): void {
    tracePolygon(pen, this.corners());
  }

  bounds(): Rect {
    return boundsOf(this.corners());
  }

  protected containsLocal(point: Point): boolean {
    return inBox(this, point);
  }

  protected corners(): Point[] {
    return boxCorners(this);
  }
}
