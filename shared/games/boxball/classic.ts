import type { Game } from '../../engine/game';
import { COMMON_RULES, describeState, freshStart } from './common-rules';
import { BARE_STAGE } from './stage';
import { isSpent, beginStage, playFrame, type BoxballState } from './state';

/** Twenty balls, dropped straight down at a box that stands still. */
export const CLASSIC: Game<BoxballState, 'balls'> = {
  ...COMMON_RULES,
  id: { game: 'boxball', mode: 'classic', rules: 1 },
  options: { balls: { label: 'Balls', kind: 'whole', min: 1, max: 100_000, default: 20 } },
  setup: (seed, { balls }) => beginStage(BARE_STAGE, balls, freshStart(seed)),
  step: playFrame,
  status: (state) => ({ score: state.score, over: isSpent(state) }),
  describe: describeState,
};
