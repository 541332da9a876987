import type { DigRecipe } from './recipe';

type Scale = Omit<DigRecipe, 'rules' | 'parts' | 'twins'>;

// prettier-ignore
const SMALL = { sizes: [[5, 4], [6, 3], [4, 4], [5, 4]], spareTurns: 2, rarityWeight: 0.8 } as const;
// prettier-ignore
const WIDE = { sizes: [[5, 5], [6, 4], [5, 4]], spareTurns: 1, rarityWeight: 2 } as const;

const TWO: Scale = { ...SMALL, par: 2, mostOpen: 16, polish: 12_000, mostMoments: 1 << 13 };
const THREE: Scale = { ...SMALL, par: 3, mostOpen: 14, polish: 9000, mostMoments: 1 << 14 };
const FOUR: Scale = { ...SMALL, par: 4, mostOpen: 12, polish: 5000, mostMoments: 1 << 15 };
const WIDE_TWO: Scale = { ...WIDE, par: 2, mostOpen: 19, polish: 3000, mostMoments: 1 << 17 };
const WIDE_THREE: Scale = { ...WIDE, par: 3, mostOpen: 16, polish: 2500, mostMoments: 1 << 17 };

// Each place where a loop can leave its stones is a search of its own.
const THREE_WITH_STONES: Scale = { ...THREE, mostOpen: 12, polish: 4000, mostMoments: 1 << 16 };

/** What the hardest stages were dug for, by name. */
export const DIG_RECIPES: Readonly<Record<string, DigRecipe>> = {
  'deep-past-2': { ...TWO, rules: ['changed-past'], parts: 'oooaAAbB', twins: 1 },
  'deep-shutters-2': { ...TWO, rules: ['changed-past'], parts: 'oo1aAXbY', twins: 2 },
  'deep-triplets-3': { ...THREE, rules: ['changed-past'], parts: 'ooaAA', twins: 3 },
  'deep-ice-3': { ...THREE, rules: ['changed-past'], parts: 'ooaAA~~', twins: 2 },
  'deep-solid-3': { ...THREE, rules: [], parts: 'aAAXbBBY', twins: 2 },
  'deep-stone-triplets-3': { ...THREE_WITH_STONES, rules: ['stones'], parts: 'OoaA', twins: 3 },
  'deep-triplets-4': { ...FOUR, rules: [], parts: 'oaAAbB', twins: 3 },
  'wide-past-2': { ...WIDE_TWO, rules: ['changed-past'], parts: 'ooooaAA', twins: 2 },
  'wide-stone-twins-2': { ...WIDE_TWO, rules: ['stones'], parts: 'OoooaA', twins: 2 },
  'wide-triplets-3': { ...WIDE_THREE, rules: ['changed-past'], parts: 'oooaAA', twins: 3 },
};
