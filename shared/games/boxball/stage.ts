import { AREA } from './area';
import type { Rail } from './box';
import type { Obstacle } from './obstacles';
import type { Wind } from './wind';

/** How the stall is set up: all that lies between the line and the floor. */
export interface BoxballStage {
  readonly name: string;
  /** The message until the first ball lands. */
  readonly greeting: string;
  readonly rail: Rail;
  readonly winds: readonly Wind[];
  readonly obstacles: readonly Obstacle[];
}

/** Still air and a still box. */
export const BARE_STAGE: BoxballStage = {
  name: 'Boxball',
  greeting: 'Welcome to Boxball!',
  rail: { from: 0, to: AREA.width, speed: 0 },
  winds: [],
  obstacles: [],
};
