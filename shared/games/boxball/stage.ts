import { AREA } from './area';
import type { Track } from './box';
import type { Obstacle } from './obstacles';
import type { Wind } from './wind';

/** How the stall is set up: all that lies between the line and the floor. */
export interface Stage {
  readonly name: string;
  /** The message until the first ball lands. */
  readonly greeting: string;
  readonly track: Track;
  readonly winds: readonly Wind[];
  readonly obstacles: readonly Obstacle[];
}

/** Still air and a still box. */
export const BARE_STAGE: Stage = {
  name: 'Boxball',
  greeting: 'Welcome to Boxball!',
  track: { from: 0, to: AREA.width, speed: 0 },
  winds: [],
  obstacles: [],
};
