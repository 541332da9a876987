import type { Game } from '../../engine/game';
import { msg } from '../../text/translate';
import { COMMON_RULES, describeState, freshStart } from './common-rules';
import { BARE_LEVEL, type BoxballLevel } from './level';
import { buildStage } from './stage';
import { beginStage, isOutOfBalls, playFrame, type BoxballState } from './state';

/** What a mode of one long stage is made from. */
interface ClassicConfig {
  readonly rules: number;
  readonly level: BoxballLevel;
  /** Unless the player chooses another number. */
  readonly balls: number;
}

/** So many balls on one stage, however many of them go in. */
function classicMode(config: ClassicConfig): Game<BoxballState, 'balls'> {
  const stage = buildStage([config.level]);
  return {
    ...COMMON_RULES,
    id: { game: 'boxball', mode: 'classic', rules: config.rules },
    options: {
      balls: { label: msg('Balls'), kind: 'whole', min: 1, max: 100_000, default: config.balls },
    },
    setup: (seed, { balls }) => beginStage(stage, balls, freshStart(seed)),
    step: playFrame,
    status: (state) => ({ score: state.score, over: isOutOfBalls(state) }),
    describe: describeState,
  };
}

/** Twenty balls, dropped straight down at a box that stands still. */
export const CLASSIC = classicMode({ rules: 1, level: BARE_LEVEL, balls: 20 });
