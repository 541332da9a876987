import { FRAMES_PER_SECOND } from '../../engine/game';
import { isHidden } from './behaviour';
import type { ModeRules } from './fishing-state';

/** All in which one rules version of `wild` differs from another. */
export interface WildTuning extends ModeRules {
  readonly rules: number;
  readonly roundFrames: number;
  /** In the tin at the start. */
  readonly worms: number;
}

/** What rules 1 multiply a fish's worth by if it came for the bait. */
export const BAIT_MULTIPLIER = 2;

/** Any fish takes a worm at any depth, and comes up without a fight. */
export const RULES_1: WildTuning = {
  rules: 1,
  roundFrames: 120 * FRAMES_PER_SECOND,
  worms: 12,
  canHook: (fish) => !isHidden(fish),
  bonus: ({ intent }) => (intent.mood === 'approaching' ? BAIT_MULTIPLIER : 1),
  worthShare: () => 1,
};
