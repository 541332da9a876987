import type { Point } from '../../engine/geometry';
import { cos, hypot, sin } from '../../engine/maths';
import type { MovingCircle } from '../../shapes/sweep';

export const BALL_RADIUS = 7;

/** A flatter ball takes so long to come down that the round seems stuck. */
const MIN_VERTICAL_SHARE = 0.3;
const MAX_HORIZONTAL_SHARE = Math.sqrt(1 - MIN_VERTICAL_SHARE * MIN_VERTICAL_SHARE);

/** A ball: its centre and its heading. All the balls in play share one speed, the round's. */
export class Ball implements MovingCircle {
  readonly radius = BALL_RADIUS;

  constructor(
    readonly x: number,
    readonly y: number,
    readonly dx: number,
    readonly dy: number,
    /** While the paddle holds it, where: from -1 (the left end) to 1. Null in flight. */
    readonly grip: number | null = null,
  ) {}

  /** This ball further along its heading. */
  advance(distance: number): Ball {
    return new Ball(this.x + this.dx * distance, this.y + this.dy * distance, this.dx, this.dy);
  }

  /** This ball mirrored in a surface, unless it is already leaving that. */
  reflect(normal: Point): Ball {
    const approach = Math.min(0, this.along(normal));
    const [dx, dy] = [this.dx - 2 * approach * normal.x, this.dy - 2 * approach * normal.y];
    const mirrored = this.heading(dx, dy);
    // Steepening a ball that grazed a corner can point it back into that corner.
    return mirrored.along(normal) < 0 ? this.heading(dx, -mirrored.dy) : mirrored;
  }

  /** This ball turned clockwise. */
  turn(radians: number): Ball {
    const [sine, cosine] = [sin(radians), cos(radians)];
    return this.heading(this.dx * cosine - this.dy * sine, this.dx * sine + this.dy * cosine);
  }

  /** How much of its heading lies along a direction. */
  along(direction: Point): number {
    return this.dx * direction.x + this.dy * direction.y;
  }

  /** This ball let go by the paddle. */
  release(): Ball {
    return new Ball(this.x, this.y, this.dx, this.dy);
  }

  private heading(dx: number, dy: number): Ball {
    const length = hypot(dx, dy);
    if (Math.abs(dy / length) >= MIN_VERTICAL_SHARE) {
      return new Ball(this.x, this.y, dx / length, dy / length);
    }
    const across = dx < 0 ? -MAX_HORIZONTAL_SHARE : MAX_HORIZONTAL_SHARE;
    return new Ball(this.x, this.y, across, dy < 0 ? -MIN_VERTICAL_SHARE : MIN_VERTICAL_SHARE);
  }
}
