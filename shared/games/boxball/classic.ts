import type { Game } from '../../engine/game';
import { COMMON_RULES, describeStall, newcomer } from './common-rules';
import { BARE_STAGE } from './stage';
import { isSpent, openStall, playFrame, type Stall } from './stall';

/** Twenty balls, dropped straight down at a box that stands still. */
export const CLASSIC: Game<Stall, 'balls'> = {
  ...COMMON_RULES,
  id: { game: 'boxball', mode: 'classic', rules: 1 },
  options: { balls: { label: 'Balls', kind: 'whole', min: 1, max: 100_000, default: 20 } },
  setup: (seed, { balls }) => openStall(BARE_STAGE, balls, newcomer(seed)),
  step: playFrame,
  status: (stall) => ({ score: stall.score, over: isSpent(stall) }),
  describe: describeStall,
};
