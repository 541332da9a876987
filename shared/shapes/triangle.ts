import type { Point } from '../engine/geometry';
import { inBox } from './outline';
import { Polygon } from './polygon';
import { EDGE_TOLERANCE, type Placement } from './shape';

/** An isosceles triangle. Upright, its base is the bottom of its box and it points up. */
export class Triangle extends Polygon {
  readonly kind = 'triangle';
  readonly keepsProportions = false;
  readonly symmetry = 360;

  protected override containsLocal(point: Point): boolean {
    const belowApex = point.y + this.height / 2;
    const withinSides =
      Math.abs(point.x) * this.height <= (belowApex * this.width) / 2 + EDGE_TOLERANCE;
    return withinSides && inBox(this, point);
  }

  protected placed(placement: Placement): Triangle {
    return new Triangle(placement, placement.width, placement.height);
  }

  protected override corners(): Point[] {
    const [x, y] = [this.width / 2, this.height / 2];
    return [this.toField({ x: 0, y: -y }), this.toField({ x, y }), this.toField({ x: -x, y })];
  }
}
