import type { Game } from '../engine/game';
import type { LevelFormat } from '../engine/level';
import { GAMES } from '../games/registry';
import { Refusal } from '../refusal';
import { t } from '../text/translate';
import { quoted } from '../text/wording';
import { levelKindOf } from './level-kind';

/** A mode that plays the levels that a round is given. */
export interface CustomMode extends Game {
  readonly levels: LevelFormat;
}

/** Every such mode under every rules version, oldest first. */
export const CUSTOM_MODES = GAMES.filter((game): game is CustomMode => game.levels !== undefined);

/** The mode in which a kind of level is played, under its newest rules. */
export function customModeOf(kind: string): CustomMode {
  const mode = CUSTOM_MODES.findLast(({ id }) => levelKindOf(id) === kind);
  if (!mode) throw new Refusal(t('The game {game} has no levels.', { game: quoted(kind) }));
  return mode;
}
