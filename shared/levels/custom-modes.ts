import type { Game } from '../engine/game';
import type { LevelFormat } from '../engine/level';
import { GAMES } from '../games/registry';
import { Refusal } from '../refusal';
import { quoted } from '../text/wording';

/** A mode that plays the levels that a round is given. */
export interface CustomMode extends Game {
  readonly levels: LevelFormat;
}

/** Every such mode under every rules version, oldest first. */
export const CUSTOM_MODES = GAMES.filter((game): game is CustomMode => game.levels !== undefined);

/** The mode in which a game's levels are played, under its newest rules. */
export function customModeOf(game: string): CustomMode {
  const mode = CUSTOM_MODES.findLast(({ id }) => id.game === game);
  if (!mode) throw new Refusal(`The game ${quoted(game)} has no levels.`);
  return mode;
}
