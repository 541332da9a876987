import type { Rect } from '../../engine/geometry';
import type { Controls } from '../../engine/input';
import { clamp, cos, DEGREE, sin } from '../../engine/maths';
import { Ball, BALL_RADIUS } from './ball';
import { COURT, FIELD } from './court';

export const PADDLE_TOP = 472;
export const PADDLE_HEIGHT = 14;
export const PADDLE_WIDTH = 104;

/** How far from upright the paddle's very end sends a ball. */
export const WIDEST_AIM = 62 * DEGREE;

// In units a frame. A key starts slowly, so that a tap can aim, and soon outruns any ball.
const KEY_FIRST_SPEED = 4;
const KEY_ACCELERATION = 1;
const KEY_TOP_SPEED = 13;
const RESIZE_SPEED = 4;

/** The player's paddle. `x` and `y` are its top left corner. */
export class Paddle implements Rect {
  readonly x: number;
  readonly y = PADDLE_TOP;
  readonly height = PADDLE_HEIGHT;

  constructor(
    readonly centre = FIELD.width / 2,
    readonly width = PADDLE_WIDTH,
    /** Where the keys or the pointer last sent its centre. */
    private readonly goal = centre,
    /** Units a frame, negative to the left; 0 while no key is held. */
    private readonly keySpeed = 0,
  ) {
    this.x = centre - width / 2;
  }

  /** One frame on: after the keys or the pointer, whichever moved last, and nearer `fullWidth`. */
  steer({ held, pointer, pointerMoved }: Controls, fullWidth: number, topSpeed: number): Paddle {
    const keySpeed = held.length > 0 ? this.speedUp(held) : 0;
    const pointed = pointer && pointerMoved ? pointer.x : this.goal;
    const goal = keySpeed === 0 ? pointed : this.centre + clamp(keySpeed, -topSpeed, topSpeed);
    const width = clamp(fullWidth, this.width - RESIZE_SPEED, this.width + RESIZE_SPEED);
    const reached = clamp(goal, this.centre - topSpeed, this.centre + topSpeed);
    const centre = clamp(reached, COURT.x + width / 2, COURT.x + COURT.width - width / 2);
    const rests =
      centre === this.centre &&
      width === this.width &&
      goal === this.goal &&
      keySpeed === this.keySpeed;
    return rests ? this : new Paddle(centre, width, goal, keySpeed);
  }

  /** A ball sent back up: straight from the middle, and ever more aslant towards either end. */
  aim(ball: Ball): Ball {
    const angle = this.offsetOf(ball) * WIDEST_AIM;
    return new Ball(ball.x, ball.y, sin(angle), -cos(angle));
  }

  /** A ball at rest on top, where it was gripped or else where it is. It keeps its heading. */
  hold(ball: Ball): Ball {
    const grip = ball.grip ?? this.offsetOf(ball);
    const x = clamp(
      this.centre + grip * (this.width / 2),
      COURT.x + BALL_RADIUS,
      COURT.x + COURT.width - BALL_RADIUS,
    );
    return new Ball(x, this.y - BALL_RADIUS, ball.dx, ball.dy, grip);
  }

  private offsetOf(ball: Ball): number {
    return clamp((ball.x - this.centre) / (this.width / 2), -1, 1);
  }

  private speedUp(held: readonly string[]): number {
    const direction = Number(held.includes('right')) - Number(held.includes('left'));
    if (direction === 0) return 0;
    const speed = this.keySpeed * direction + KEY_ACCELERATION;
    return direction * clamp(speed, KEY_FIRST_SPEED, KEY_TOP_SPEED);
  }
}
