import type { Point } from '../../engine/geometry';
import type { Level } from '../../engine/level';
import { msg } from '../../text/translate';
import { AREA } from './area';
import type { Rail } from './box';
import type { Orbit, PegKind } from './obstacles';
import type { WindSpec } from './wind';

/** The least and the most of each number in a level. Speeds are in units a second. */
export const RANGES = {
  x: [0, AREA.width],
  y: [0, AREA.height],
  boxSpeed: [0, 300],
  windStrength: [-400, 400],
  orbitRadius: [0, 200],
  seconds: [1, 60],
  phase: [0, 1],
} as const;

/** How many parts of each kind a level may have. */
export const MOST_PARTS = { winds: 8, pegs: 100, planks: 24 } as const;

/** The box's run leaves it room to move after a catch. */
export const SHORTEST_RAIL = 160;

/** A plank has a direction only if it has a length. */
export const SHORTEST_PLANK = 10;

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
  name: msg('Boxball'),
  author: '',
  greeting: msg('Welcome to Boxball!'),
  rail: { from: 0, to: AREA.width, speed: 0 },
  winds: [],
  pegs: [],
  planks: [],
};
