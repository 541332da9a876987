import type { EchoState } from '../../../../shared/games/breakout/echo/mode';
import type { Shot } from '../../game-view';

/** A shot of one loop. */
export type EchoShot = Shot<EchoState>;

/** The tick that a shot shows, between its two frames. */
export function momentOf({ state, blend }: EchoShot): number {
  return Math.max(0, state.tick - 1 + blend);
}
