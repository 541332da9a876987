import type { Game } from '../../engine/game';
import { fitMode, type FitState } from './fit';
import type { FitLevel } from './level';
import { FIT_LEVELS } from './level-format';

// A sheet is as hard wherever it stands in a pack, and its first piece already needs a turn.
const FIRST_DIFFICULTY = 4;

/** Fit on the sheets that the round is given, once each. */
export const CUSTOM: Game<FitState, string, FitLevel> = {
  ...fitMode({
    mode: 'custom',
    rules: 1,
    levels: [FIT_LEVELS.sample],
    endless: false,
    difficulty: ({ results }) => FIRST_DIFFICULTY + results.length,
  }),
  scored: false,
  levels: FIT_LEVELS,
};
