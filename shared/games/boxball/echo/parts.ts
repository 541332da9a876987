import type { LoopStage } from '../../../engine/echo/loop-rules';
import type { Point, Rect } from '../../../engine/geometry';
import type { Plank } from '../obstacles';

/** The whole field, which is wider than that of the other modes. */
export const FIELD: Rect = { x: 0, y: 0, width: 720, height: 400 };

/** The height from which every ball is dropped, so that aiming is only left and right. */
export const DROP_Y = 80;

/** A cord joins switches to what they work, and is known by the emblem on each of them. */
export type Cord = 'heart' | 'moon' | 'diamond' | 'clover';

/** Pulls its cord for a while when a ball passes. */
export interface Bell extends Point {
  readonly kind: 'bell';
  readonly cord: Cord;
  readonly frames: number;
}

/** Pulls its cord for the rest of the loop when a ball passes. */
export interface Target extends Point {
  readonly kind: 'target';
  readonly cord: Cord;
}

/** Must have a ball in it. One on rails runs right for as long as their cord is pulled. */
export interface Crate extends Point {
  readonly kind: 'crate';
  readonly rails?: { readonly cord: Cord; readonly length: number };
}

/** Pulls its cord while it holds a ball. Pulling `spill` opens its bottom. */
export interface Bucket extends Point {
  readonly kind: 'bucket';
  readonly cord: Cord;
  readonly spill?: Cord;
}

/** Holds a ball until its cord is pulled, and then fires it. */
export interface Cannon extends Point {
  readonly kind: 'cannon';
  readonly cord: Cord;
  readonly velocity: Point;
}

/** A ball that goes in falls out of another hat, at `exit`. */
export interface Hat extends Point {
  readonly kind: 'hat';
  readonly exit: Point;
}

/** Throws any ball that lands on it the same way. */
export interface Spring extends Point {
  readonly kind: 'spring';
  readonly velocity: Point;
}

/** A plank that swings about a hinge while its cord is pulled: a lid, trapdoor, bridge or seesaw. */
export interface Gate extends Point {
  readonly kind: 'gate';
  readonly cord: Cord;
  readonly length: number;
  /** How far it reaches behind the hinge. */
  readonly tail: number;
  /** Degrees clockwise from pointing right, with the cord slack and with it pulled. */
  readonly angles: readonly [slack: number, pulled: number];
}

/** Carries balls through `area` while its cord is pulled. */
export interface Fan extends Point {
  readonly kind: 'fan';
  readonly cord: Cord;
  readonly area: Rect;
  /** Of its air, in units a second, positive to the right. */
  readonly speed: number;
}

/** What a ball can fall into. Each is placed by the middle of its mouth. */
export type Pocket = Crate | Bucket | Cannon | Hat;

/** What a ball can fall into, ring, hit or spring from. */
export type Receiver = Pocket | Bell | Target | Spring;

/** Anything in a stage that does more than stand in the way. */
export type Part = Receiver | Gate | Fan;

/** A gate, as the plank that it is in each frame of its swing. */
export interface Swing {
  readonly cord: Cord;
  readonly planks: readonly Plank[];
}

/** The width of each pocket's mouth, and how far below it (or above) a ball comes to rest. */
export const POCKET_SIZES = {
  crate: { width: 72, seat: -6 },
  bucket: { width: 52, seat: -6 },
  cannon: { width: 52, seat: 28 },
  hat: { width: 48, seat: 16 },
} as const;

/** One contraption, which is solved when each of its crates has a ball. */
export interface EchoStage extends LoopStage {
  readonly lesson: string;
  readonly planks: readonly Plank[];
  readonly parts: readonly Part[];
  /** The parts again, sorted by what each frame asks of them. */
  readonly gates: readonly Swing[];
  readonly receivers: readonly Receiver[];
  readonly fans: readonly Fan[];
  readonly crates: readonly Crate[];
}
