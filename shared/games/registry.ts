import type { Game, GameId } from '../engine/game';
import { BOXBALL_MODES } from './boxball/modes';
import { BREAKOUT_MODES } from './breakout/modes';
import { FISHING_MODES } from './fishing/modes';
import { POD_CHASE_MODES } from './pod-chase/modes';
import { SHAPES_MODES } from './shapes/modes';

/** Every mode under every rules version, in the order of the Arcade screen. */
export const GAMES: readonly Game[] = [
  ...BREAKOUT_MODES,
  ...POD_CHASE_MODES,
  ...BOXBALL_MODES,
  ...FISHING_MODES,
  ...SHAPES_MODES,
];

/** The rules that an id names, if this version of the app has them. */
export function findGame({ game, mode, rules }: GameId): Game | undefined {
  return GAMES.find(({ id }) => id.game === game && id.mode === mode && id.rules === rules);
}
