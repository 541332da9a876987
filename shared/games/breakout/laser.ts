import type { Point } from '../../engine/geometry';
import { COURT } from './court';
import { strike } from './demolition';
import type { Frame } from './frame';
import { hasPower } from './state';

const FRAMES_BETWEEN_SHOTS = 24;
export const BOLT_UNITS_PER_FRAME = 12;
const BOLT_RADIUS = 2;

/** How far in from each end of the paddle a gun sits. */
export const GUN_INSET = 9;

/** Moves the bolts in the air, and fires two more whenever the laser is ready. */
export function runLaser(frame: Frame): void {
  const { state } = frame;
  if (state.bolts.length > 0) {
    state.bolts = state.bolts
      .filter((bolt) => !strikes(frame, bolt) && bolt.y - BOLT_UNITS_PER_FRAME > COURT.y)
      .map(({ x, y }) => ({ x, y: y - BOLT_UNITS_PER_FRAME }));
  }
  if (state.clock % FRAMES_BETWEEN_SHOTS === 0 && hasPower(state, 'laser')) {
    const { x, y, width, centre } = state.paddle;
    state.bolts = [...state.bolts, { x: x + GUN_INSET, y }, { x: x + width - GUN_INSET, y }];
    frame.emit('shot', { x: centre, y });
  }
}

function strikes(frame: Frame, { x, y }: Point): boolean {
  const { bricks, clock } = frame.state;
  const bolt = { x, y, radius: BOLT_RADIUS, dx: 0, dy: -1 };
  const contact = bricks.meet(bolt, BOLT_UNITS_PER_FRAME, clock);
  if (contact) strike(frame, contact);
  return contact !== null;
}
