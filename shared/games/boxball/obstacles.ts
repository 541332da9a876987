import { FRAMES_PER_SECOND } from '../../engine/game';
import type { Point } from '../../engine/geometry';
import { clamp, cos, lerp, sin, TAU } from '../../engine/maths';

/** An ellipse that a peg travels round. With no height, it is a swing from side to side. */
export interface Orbit {
  readonly radiusX: number;
  readonly radiusY: number;
  readonly seconds: number;
  /** Where it starts, as a share of a lap. */
  readonly phase: number;
}

/** The kinds of peg. `springiness` is the share of a ball's speed of approach that it gives back. */
export const PEG_KINDS = {
  pin: { radius: 6, springiness: 0.35 },
  coconut: { radius: 15, springiness: 0.3 },
  drum: { radius: 24, springiness: 1 },
} as const;

/** The names of the kinds of peg, smallest first. */
export const PEG_KIND_NAMES = ['pin', 'coconut', 'drum'] as const;

/** The name of a kind of peg. */
export type PegKind = (typeof PEG_KIND_NAMES)[number];

/** A round obstacle, which stands at its anchor or orbits it. */
export class Peg {
  readonly radius: number;
  readonly springiness: number;
  /** The heights between which it can ever be. */
  readonly top: number;
  readonly bottom: number;

  constructor(
    readonly kind: PegKind,
    readonly anchor: Point,
    readonly orbit?: Orbit,
  ) {
    this.radius = PEG_KINDS[kind].radius;
    this.springiness = PEG_KINDS[kind].springiness;
    const reach = this.radius + (orbit?.radiusY ?? 0);
    this.top = anchor.y - reach;
    this.bottom = anchor.y + reach;
  }

  /** Its centre in a frame. */
  centreAt(frame: number): Point {
    const { anchor, orbit } = this;
    if (!orbit) return anchor;
    const angle = TAU * (orbit.phase + frame / FRAMES_PER_SECOND / orbit.seconds);
    return { x: anchor.x + orbit.radiusX * cos(angle), y: anchor.y + orbit.radiusY * sin(angle) };
  }

  /** The point that a ball must keep `radius` away from. */
  coreNear(_ball: Point, frame: number): Point {
    return this.centreAt(frame);
  }
}

/** A sloping board with rounded ends, which a ball rolls down. */
export class Plank {
  readonly kind = 'plank';
  readonly radius = 4;
  readonly springiness = 0.15;
  readonly top: number;
  readonly bottom: number;

  constructor(
    readonly high: Point,
    readonly low: Point,
  ) {
    this.top = high.y - this.radius;
    this.bottom = low.y + this.radius;
  }

  /** The point that a ball must keep `radius` away from. */
  coreNear(ball: Point): Point {
    const { high, low } = this;
    const run = low.x - high.x;
    const fall = low.y - high.y;
    const along = (ball.x - high.x) * run + (ball.y - high.y) * fall;
    const share = clamp(along / (run * run + fall * fall), 0, 1);
    return { x: lerp(high.x, low.x, share), y: lerp(high.y, low.y, share) };
  }
}

/** Anything that a ball bounces off. */
export type Obstacle = Peg | Plank;
