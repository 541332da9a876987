import type { Point, Rect } from '../engine/geometry';
import { hypot, TAU } from '../engine/maths';
import type { Pen } from './pen';
import { EDGE_TOLERANCE, Shape, type Placement, type Pose } from './shape';

/** A disc. Its width and height are its diameter. */
export class Circle extends Shape {
  readonly kind = 'circle';
  readonly keepsProportions = true;
  readonly symmetry = 0;

  constructor(
    pose: Pose,
    readonly radius: number,
  ) {
    super(pose, radius * 2, radius * 2);
  }

  trace(pen: Pen): void {
    pen.moveTo(this.x + this.radius, this.y);
    pen.arc(this.x, this.y, this.radius, 0, TAU);
    pen.closePath();
  }

  bounds(): Rect {
    const { x, y, radius, width, height } = this;
    return { x: x - radius, y: y - radius, width, height };
  }

  protected containsLocal({ x, y }: Point): boolean {
    return hypot(x, y) <= this.radius + EDGE_TOLERANCE;
  }

  protected placed(placement: Placement): Circle {
    return new Circle(placement, placement.width / 2);
  }
}
