import type { Point } from '../../engine/geometry';
import { atan2, clamp, hypot, sin } from '../../engine/maths';
import type { Breed } from './breed';
import { interrupted, type Intent } from './intent';
import { LINE_LENGTH, POND } from './pond';

/** A fish takes this long to turn and regain its speed, and cannot turn again sooner. */
export const TURN_FRAMES = 32;

/** The share of a fish's length that is tail. */
export const TAIL_LENGTH_SHARE = 0.26;

/** The share of a fish's height that its tail spans. */
export const TAIL_HEIGHT_SHARE = 0.76;

/** How near the hook's point must come to touch. */
const HOOK_RADIUS = 5;

/** A fish that is no further than this past its goal counts as there. */
export const OVERSHOOT = 16;

// Room for the ripples above the highest fin, and for the sand below the lowest.
const CLEARANCE = 8;
const SPEED_SHARE_AFTER_TURN = 0.35;
// A bounce moves a fish's wave aside by this share of its amplitude, so that the two meet less often.
const BOUNCE_SHARE = 0.8;
const CORNER_UNITS = 40;
const GETAWAY_FRAMES = 90;
const CLIMB_UNITS_PER_FRAME = 0.75;
// A fish slows down as it nears its goal, over about this long.
const ARRIVAL_FRAMES = 8;

/** 1 is right, and -1 left. */
export type Facing = 1 | -1;

/** A swimming fish. `x` and `y` are the centre of its full extent, tail and fins included. */
export class Fish implements Point {
  readonly y: number;

  constructor(
    readonly breed: Breed,
    readonly x: number,
    /** The middle of its sine wave, and how far along that wave it is, in radians. */
    readonly lane: number,
    readonly phase: number,
    readonly facing: Facing,
    /** The frame in which it last turned round. */
    readonly turnedAt: number,
    readonly intent: Intent,
  ) {
    this.y = lane + breed.amplitude * sin(phase);
  }

  /** The tip of its nose. */
  get mouth(): Point {
    return { x: this.x + (this.facing * this.breed.length) / 2, y: this.y };
  }

  /** Whether it is at the goal that it had in mind. */
  get hasArrived(): boolean {
    const { goal } = this.intent;
    return goal !== null && hypot(goal.x - this.x, goal.y - this.y) <= 2 * OVERSHOOT;
  }

  /** One frame further along its wave. At a side of the pond it turns back. */
  swim(frame: number): Fish {
    const { breed, facing, turnedAt, intent } = this;
    const recovery = SPEED_SHARE_AFTER_TURN + (frame - turnedAt) / TURN_FRAMES;
    let stride = breed.speed * intent.speedFactor * (recovery < 1 ? recovery : 1);
    let { lane } = this;
    if (intent.goal) {
      const ahead = (intent.goal.x - this.x) * facing;
      if (ahead > -OVERSHOOT) stride = clamp(ahead / ARRIVAL_FRAMES, 0, stride);
      const climb = CLIMB_UNITS_PER_FRAME * intent.speedFactor;
      lane = safeLane(
        breed,
        lane + clamp((intent.goal.y - this.y) / ARRIVAL_FRAMES, -climb, climb),
      );
    }
    const wanted = this.x + facing * stride;
    const x = safeX(breed, wanted);
    const moved = new Fish(breed, x, lane, this.phase + breed.waveRate, facing, turnedAt, intent);
    return x === wanted ? moved : moved.turn(frame);
  }

  /** Facing the other way, unless it has only just turned: a cornered fish would tremble. */
  turn(frame: number): Fish {
    if (frame - this.turnedAt < TURN_FRAMES) return this;
    const facing = this.facing === 1 ? -1 : 1;
    return new Fish(this.breed, this.x, this.lane, this.phase, facing, frame, this.intent);
  }

  /**
   * Turned round where it is, on a new wave that leads up or down away from the other. It gives up
   * an errand, or the two would keep butting. One that has reached its goal holds its place,
   * unless that traps the other against a wall.
   */
  bounceOff(other: Fish, frame: number): Fish {
    if (this.hasArrived && !other.isCornered) return this;
    const { breed, y } = this;
    const away = y === other.y ? Math.sign(breed.id - other.breed.id) : Math.sign(y - other.y);
    const lane = safeLane(breed, y + away * BOUNCE_SHARE * breed.amplitude);
    const sine = clamp((y - lane) / breed.amplitude, -1, 1);
    const phase = atan2(sine, away * Math.sqrt(1 - sine * sine));
    const intent = interrupted(this.intent, frame);
    const nudged = new Fish(breed, this.x, lane, phase, this.facing, this.turnedAt, intent);
    return this.isGettingAway(other, frame) ? nudged : nudged.turn(frame);
  }

  // Soon after a turn, a fish turns again only for one that it meets head on, and not even then with
  // a wall at its tail. Otherwise it could be penned in, shuttling between its neighbours.
  private isGettingAway(other: Fish, frame: number): boolean {
    if (frame - this.turnedAt >= GETAWAY_FRAMES) return false;
    const headOn = other.facing !== this.facing && (other.x - this.x) * this.facing > 0;
    return !headOn || this.isCornered;
  }

  private get isCornered(): boolean {
    const behind = this.x - this.facing * CORNER_UNITS;
    return safeX(this.breed, behind) !== behind;
  }

  /** The same fish with something else in mind. */
  intending(intent: Intent): Fish {
    return new Fish(this.breed, this.x, this.lane, this.phase, this.facing, this.turnedAt, intent);
  }

  /** Whether the full extents of two fish overlap. */
  collidesWith(other: Fish): boolean {
    return (
      2 * Math.abs(this.x - other.x) < this.breed.length + other.breed.length &&
      2 * Math.abs(this.y - other.y) < this.breed.height + other.breed.height
    );
  }

  /** Whether a hook touches it: the oval round its body and fins, or its tail. */
  touches(hook: Point): boolean {
    const { length, height } = this.breed;
    const ahead = (hook.x - this.x) * this.facing;
    const aside = Math.abs(hook.y - this.y);
    const along = ahead / (length / 2 + HOOK_RADIUS);
    const across = aside / (height / 2 + HOOK_RADIUS);
    if (along * along + across * across <= 1) return true;
    const besideTail = along >= -1 && ahead <= length * (TAIL_LENGTH_SHARE - 0.5);
    return besideTail && aside <= (height * TAIL_HEIGHT_SHARE) / 2 + HOOK_RADIUS;
  }
}

/** The nearest centre that keeps a fish between the pond's sides. */
export function safeX({ length }: Breed, x: number): number {
  return clamp(x, POND.x + length / 2, POND.x + POND.width - length / 2);
}

/** The nearest lane whose whole wave is under water, with the fish's centre in the hook's reach. */
export function safeLane({ height, amplitude }: Breed, lane: number): number {
  const highest = Math.max(POND.y + CLEARANCE + height / 2, LINE_LENGTH);
  const lowest = Math.min(POND.y + POND.height - CLEARANCE - height / 2, POND.y - 1 + LINE_LENGTH);
  return clamp(lane, highest + amplitude, lowest - amplitude);
}
