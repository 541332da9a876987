import type { Point } from '../../engine/geometry';
import type { Level } from '../../engine/level';
import { AREA } from './area';
import type { Rail } from './box';
import type { Orbit, PegKind } from './obstacles';
import type { WindSpec } from './wind';

/** A peg that stands at a point, or orbits it. */
export interface PegSpec extends Point {
  readonly kind: PegKind;
  readonly orbit?: Orbit;
}

/** A plank, by its two ends in either order. */
export interface PlankSpec {
  readonly from: Point;
  readonly to: Point;
}

/** How the stall is set up: all that lies between the line and the floor. */
export interface BoxballLevel extends Level {
  /** The message until the first ball lands. */
  readonly greeting: string;
  readonly rail: Rail;
  readonly winds: readonly WindSpec[];
  readonly pegs: readonly PegSpec[];
  readonly planks: readonly PlankSpec[];
}

/** Still air and a still box. */
export const BARE_LEVEL: BoxballLevel = {
  name: 'Boxball',
  author: '',
  greeting: 'Welcome to Boxball!',
  rail: { from: 0, to: AREA.width, speed: 0 },
  winds: [],
  pegs: [],
  planks: [],
};
