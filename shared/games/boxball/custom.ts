import type { Game } from '../../engine/game';
import { stagesMode } from './arcade';
import type { BoxballLevel } from './level';
import { BOXBALL_LEVELS } from './level-format';
import type { BoxballState } from './state';

/** The stages that the round is given, under the rules of `arcade`. */
export const CUSTOM: Game<BoxballState, string, BoxballLevel> = {
  ...stagesMode({ mode: 'custom', rules: 1, levels: [BOXBALL_LEVELS.sample], ballsPerStage: 10 }),
  scored: false,
  levels: BOXBALL_LEVELS,
};
