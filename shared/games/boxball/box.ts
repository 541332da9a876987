import type { Dice } from '../../engine/dice';
import { FRAMES_PER_SECOND } from '../../engine/game';
import { clamp } from '../../engine/maths';
import { BALL_RADIUS, type Ball } from './ball';

// A shorter move would not look like one, and would reward a stream of balls at one spot.
const SHORTEST_MOVE = 30;

/** The stretch of floor that a box stays wholly within. */
export interface Rail {
  readonly from: number;
  readonly to: number;
  /** Units a second, or 0 for a box that stands still. */
  readonly speed: number;
  /** Where its centre may be put, if obstacles leave only some places within reach. */
  readonly spots?: readonly number[];
}

/** The box on the floor. */
export class Box {
  constructor(
    /** The left edge. */
    readonly x: number,
    readonly width: number,
    readonly rail: Rail,
    /** 1 while it slides to the right, -1 to the left. */
    readonly heading = 1,
  ) {}

  /** A box at a random place on a rail. */
  static place(rail: Rail, width: number, dice: Dice): Box {
    const { from, to, spots } = rail;
    const x = spots ? dice.pick(spots) - width / 2 : dice.whole(from, to - width);
    return new Box(x, width, rail, dice.pick([-1, 1]));
  }

  get centre(): number {
    return this.x + this.width / 2;
  }

  /** Whether a ball is completely between the edges. It may touch one. */
  holds(ball: Ball): boolean {
    return ball.x - BALL_RADIUS >= this.x && ball.x + BALL_RADIUS <= this.x + this.width;
  }

  /** With another width about the same centre, as far as the rail allows. */
  resize(width: number): Box {
    const x = clamp(this.centre - width / 2, this.rail.from, this.rail.to - width);
    return new Box(x, width, this.rail, this.heading);
  }

  /** At a random other place. */
  move(dice: Dice): Box {
    const moved = Box.place(this.rail, this.width, dice);
    return Math.abs(moved.x - this.x) >= SHORTEST_MOVE ? moved : this.move(dice);
  }

  /** One frame later. It turns back at each end of its rail. */
  slide(): Box {
    const { rail, width, heading } = this;
    if (rail.speed === 0) return this;
    const free = this.x + (heading * rail.speed) / FRAMES_PER_SECOND;
    const x = clamp(free, rail.from, rail.to - width);
    return new Box(x, width, rail, x === free ? heading : -heading);
  }
}
