import { FRAMES_PER_SECOND } from '../../engine/game';
import type { BreakoutState } from './state';

// Other games' levels count on this share: some leave bricks that cannot be reached.
const SHARE_LEFT = 0.2;
const LULL_FRAMES = 20 * FRAMES_PER_SECOND;

/** Whether the player may leave a level: most of it is cleared, or nothing has broken for long. */
export function canMoveOn({ bricks, clock, lull, won, lives }: BreakoutState): boolean {
  if (clock < 0 || won || lives === 0) return false;
  return bricks.remaining <= bricks.laid * SHARE_LEFT || lull >= LULL_FRAMES;
}
