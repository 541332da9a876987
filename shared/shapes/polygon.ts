import type { Point, Rect } from '../engine/geometry';
import { boundsOf, boxCorners, inBox, tracePolygon } from './outline';
import type { Pen } from './pen';
import { Shape } from './shape';

/** A shape with straight sides. It fills its own box, unless it names other corners. */
export abstract class Polygon extends Shape {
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
