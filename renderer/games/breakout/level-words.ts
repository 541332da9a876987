import { itemAt } from '../../../shared/engine/item-at';
import { BREAKOUT_LEVELS } from '../../../shared/games/breakout/level-format';
import type { BreakoutState } from '../../../shared/games/breakout/state';
import { msg, t } from '../../../shared/text/translate';
import { levelText } from '../view-text';

/** What a mode calls its levels. Each text is whole, since its grammar depends on the noun. */
export interface LevelWords {
  readonly label: string;
  readonly cleared: string;
  numbered(number: number): string;
}

/** The words of the modes that have levels. */
export const LEVEL_WORDS: LevelWords = {
  label: msg('Level'),
  cleared: msg('Level cleared'),
  numbered: (number) => t('Level {number}', { number }),
};

/** The words of the classic mode, which has walls. */
export const WALL_WORDS: LevelWords = {
  // Translators: A wall of bricks, or a wall on a board.
  label: msg('Wall'),
  // Translators: Every brick of the wall is broken.
  cleared: msg('Wall cleared'),
  numbered: (number) => t('Wall {number}', { number }),
};

/** The name of the level that is being played. */
export function levelName(state: BreakoutState): string {
  const level = itemAt(state.levels, state.level - 1);
  return levelText(BREAKOUT_LEVELS, level, level.name);
}
