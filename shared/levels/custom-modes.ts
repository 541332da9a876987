import type { Game, GameId } from '../engine/game';
import type { LevelFormat } from '../engine/level';
import { GAMES } from '../games/registry';
import { Refusal } from '../refusal';
import { t } from '../text/translate';
import { quoted } from '../text/wording';

/** A mode that plays the levels that a round is given. */
export interface CustomMode extends Game {
  readonly levels: LevelFormat;
}

/** Every such mode under every rules version, oldest first. */
export const CUSTOM_MODES = GAMES.filter((game): game is CustomMode => game.levels !== undefined);

/** The mode that a pack's levels are played in, unless the pack names another. */
export const USUAL_MODE = 'custom';

/**
 * Names the kind of level that a mode plays. That is its game's name, such as `pod-chase`, unless
 * the mode is not the game's usual one for levels: `pod-chase-echo-custom`.
 */
export function levelKindOf({ game, mode }: Pick<GameId, 'game' | 'mode'>): string {
  return mode === USUAL_MODE ? game : `${game}-${mode}`;
}

/** The mode in which a kind of level is played, under its newest rules. */
export function customModeOf(kind: string): CustomMode {
  const mode = CUSTOM_MODES.findLast(({ id }) => levelKindOf(id) === kind);
  if (!mode) throw new Refusal(t('The game {game} has no levels.', { game: quoted(kind) }));
  return mode;
}
