import type { Point, Rect } from '../engine/geometry';
import { boundsOf, inBox, tracePolygon } from './outline';
import type { Pen } from './pen';
import { EDGE_TOLERANCE, Shape, type Placement, type Pose } from './shape';

/** An isosceles triangle. Upright, its base is the bottom of its box and it points up. */
export class Triangle extends Shape {
  readonly kind = 'triangle';
  readonly keepsProportions = false;
  readonly symmetry = 360;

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
    const belowApex = point.y + this.height / 2;
    const withinSides =
      Math.abs(point.x) * this.height <= (belowApex * this.width) / 2 + EDGE_TOLERANCE;
    return withinSides && inBox(this, point);
  }

  protected placed(placement: Placement): Triangle {
    return new Triangle(placement, placement.width, placement.height);
  }

  private corners(): Point[] {
    const [x, y] = [this.width / 2, this.height / 2];
    return [this.toField({ x: 0, y: -y }), this.toField({ x, y }), this.toField({ x: -x, y })];
  }
}
