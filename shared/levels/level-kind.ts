import type { GameId } from '../engine/game';

/** The mode that a pack's levels are played in, unless the pack names another. */
export const USUAL_MODE = 'custom';

/**
 * Names the kind of level that a mode plays. That is its game's name, such as `pod-chase`, unless
 * the mode is not the game's usual one for levels: `pod-chase-echo-custom`.
 */
export function levelKindOf({ game, mode }: Pick<GameId, 'game' | 'mode'>): string {
  return mode === USUAL_MODE ? game : `${game}-${mode}`;
}
