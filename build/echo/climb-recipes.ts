import type { ChapterRule } from '../../shared/games/pod-chase/echo/chapters';
import type { Recipe } from './recipe';

// prettier-ignore
const ROOMY: Recipe['sizes'] = [[5, 4], [6, 4], [7, 3], [5, 5]];
// prettier-ignore
const TIGHT: Recipe['sizes'] = [[5, 4], [6, 3], [4, 4]];

const TWINS: Partial<Recipe> = { pod: { kind: 'twin' } };

const SLIGHT: Partial<Recipe> = { obstacleMargin: 1, sizes: TIGHT };
// prettier-ignore
const NARROW: Partial<Recipe> = { obstacleMargin: 1, sizes: [[5, 4], [6, 3], [5, 3], [4, 4]], mostOpen: 13, polish: 500 };
const TRICKY: Partial<Recipe> = {
  tricky: true,
  sizes: TIGHT,
  turns: [8, 15],
  mostOpen: 13,
  polish: 3500,
};
const TRICKY_PAIR: Partial<Recipe> = { ...TRICKY, mostOpen: 15, polish: 9000 };

/** What the gentler stages were climbed towards, by name. */
export const CLIMB_RECIPES: Readonly<Record<string, Recipe>> = {
  'solid-3': recipe(3, ['solid'], 'aAAbBB*'),
  'solid-3-shutters': recipe(3, ['solid'], 'aAXbBY*'),
  'crates-2': recipe(2, ['crates'], 'ooaAAbB'),
  'past-2-shutters': recipe(2, ['changed-past'], 'o1aAXbY'),
  'past-2-fog': recipe(2, ['changed-past'], 'ooaA%%%'),
  'paradox-3-ice': recipe(3, ['paradox'], 'aAAbB~~~*'),
  'stones-3-crates': recipe(3, ['stones'], 'OoaAAbB'),
  'solid-2-slight': recipe(2, ['solid'], 'aAAbB**', SLIGHT),
  'paradox-2-slight': recipe(2, ['paradox'], 'oo1aAXbB*', SLIGHT),
  'narrow-crates': recipe(3, ['crates'], 'oo1aAAbB~*', NARROW),
  'narrow-paradox-past': recipe(3, ['paradox', 'changed-past'], 'oo1aAXbB~*', NARROW),
  'narrow-stones-2': recipe(2, ['stones'], 'OOoaAXbB*', { ...NARROW, mostOpen: 15 }),
  'tricky-crate': recipe(3, [], 'oaAAbBB*', TRICKY),
  'tricky-crates': recipe(3, [], 'oo1aAAbBB*', TRICKY),
  'tricky-twins': recipe(3, [], 'ooaAAbB*', { ...TRICKY, ...TWINS }),
  'tricky-pair': recipe(2, [], 'ooo1aAAbB~*', TRICKY_PAIR),
  'tricky-stones': recipe(2, ['stones'], 'OOoaAXbB', {
    ...TRICKY_PAIR,
    mostOpen: 14,
    polish: 3000,
  }),
  'tricky-push': recipe(3, ['crates'], 'ooaAAbB*', { ...TRICKY, mostOpen: 14 }),
  'tricky-push-twins': recipe(3, ['crates'], 'oaAbB*', { ...TRICKY, ...TWINS, mostOpen: 14 }),
  'tricky-past': recipe(3, ['changed-past'], 'ooaAAbB*', { ...TRICKY, mostOpen: 14 }),
  'tricky-past-pair': recipe(2, ['changed-past'], 'ooaAAbB*', TRICKY_PAIR),
  'tricky-stone-3': recipe(3, ['stones'], 'OoaAAbB', { ...TRICKY, mostOpen: 12, polish: 1000 }),
};

function recipe(par: number, rules: ChapterRule[], parts: string, more?: Partial<Recipe>): Recipe {
  const [sizes, polish] = par === 2 ? [ROOMY, 600] : [TIGHT, 200];
  return { par, rules, parts, sizes, polish, turns: [8, 13], ...more };
}
