import { FRAMES_PER_SECOND } from '../../engine/game';
import { isHidden } from './behaviour';
import { COMMON_SPECIES, worthOf } from './breed';
import type { ModeRules } from './fishing-state';
import { RARE_FISH, type RareFish } from './rare-fish';
import { RANDOM_STOCKING, type Stocking } from './shoal';
import { LOOKS, SPECIES_TRAITS, worthByWeight } from './species';

/** All in which one rules version of `wild` differs from another. */
export interface WildTuning extends ModeRules, Stocking {
  readonly rules: number;
  readonly roundFrames: number;
  /** In the tin at the start. */
  readonly worms: number;
  /** Whether a landed minnow stays on the hook as bait. */
  readonly liveBait: boolean;
  readonly rareFish: readonly RareFish[];
}

/** What rules 1 multiply a fish's worth by if it came for the bait. */
export const BAIT_MULTIPLIER = 2;

/** Any fish takes a worm at any depth, and comes up without a fight. */
export const RULES_1: WildTuning = {
  ...RANDOM_STOCKING,
  rules: 1,
  roundFrames: 120 * FRAMES_PER_SECOND,
  worms: 12,
  liveBait: false,
  rareFish: [],
  canHook: (fish) => !isHidden(fish),
  canStrike: () => true,
  bonus: ({ intent }) => (intent.mood === 'approaching' ? BAIT_MULTIPLIER : 1),
  fightStyleOf: () => null,
  worthOf,
  worthShare: () => 1,
};

/** Each species has its depth, its bait and its way of fighting. Only a bite can be struck. */
export const RULES_2: WildTuning = {
  ...RULES_1,
  rules: 2,
  liveBait: true,
  rareFish: RARE_FISH,
  dealLooks: () => COMMON_SPECIES.map((species) => LOOKS[species]),
  habitsOf: (species) => SPECIES_TRAITS[species],
  canStrike: ({ intent }) => intent.mood === 'approaching',
  bonus: () => 1,
  fightStyleOf: (species) => SPECIES_TRAITS[species],
  worthOf: worthByWeight,
};
