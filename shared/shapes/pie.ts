import type { Point, Rect } from '../engine/geometry';
import { cos, DEGREE, hypot, sin } from '../engine/maths';
import { boundsOf } from './outline';
import type { Pen } from './pen';
import { EDGE_TOLERANCE, Shape, type Placement, type Pose } from './shape';

/** The sweep of a pie that is given none. */
export const THREE_QUARTERS_DEGREES = 270;

/**
 * A sector of a disc, whose centre and diameter are its position and size. Upright, it starts at
 * three o'clock and runs clockwise for `sweep` degrees: by default, all but the top right quarter.
 */
export class Pie extends Shape {
  readonly kind = 'pie';
  readonly keepsProportions = true;
  readonly symmetry = 360;

  /** The direction of its second straight edge, in its own frame. */
  private readonly end: Point;

  constructor(
    pose: Pose,
    readonly radius: number,
    readonly sweep = THREE_QUARTERS_DEGREES,
  ) {
    super(pose, radius * 2, radius * 2);
    this.end = { x: cos(sweep * DEGREE), y: sin(sweep * DEGREE) };
  }

  trace(pen: Pen): void {
    const { x, y, radius, rotation, sweep } = this;
    pen.moveTo(x, y);
    pen.arc(x, y, radius, rotation * DEGREE, (rotation + sweep) * DEGREE);
    pen.closePath();
  }

  bounds(): Rect {
    const { x, y, radius, end } = this;
    const tips = [
      this.toField({ x: radius, y: 0 }),
      this.toField({ x: end.x * radius, y: end.y * radius }),
    ];
    const extremes = [
      { x: x - radius, y },
      { x: x + radius, y },
      { x, y: y - radius },
      { x, y: y + radius },
    ];
    return boundsOf([{ x, y }, ...tips, ...extremes.filter((point) => this.contains(point))]);
  }

  protected containsLocal({ x, y }: Point): boolean {
    if (hypot(x, y) > this.radius + EDGE_TOLERANCE) return false;
    const afterStart = y >= -EDGE_TOLERANCE;
    const beforeEnd = x * this.end.y - y * this.end.x >= -EDGE_TOLERANCE;
    return this.sweep > 180 ? afterStart || beforeEnd : afterStart && beforeEnd;
  }

  protected placed(placement: Placement): Pie {
    return new Pie(placement, placement.width / 2, this.sweep);
  }
}
