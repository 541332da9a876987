import type { Idea } from './measure';
import type { Recipe } from './recipe';

// prettier-ignore
const ROOMY: Recipe['sizes'] = [[5, 4], [6, 4], [7, 3], [5, 5]];
// prettier-ignore
const TIGHT: Recipe['sizes'] = [[5, 4], [6, 3], [4, 4]];

const TWINS: Partial<Recipe> = { pod: { kind: 'twin' } };
const NUMBERED: Partial<Recipe> = { pod: { kind: 'numbered' } };
const SHY: Partial<Recipe> = { pod: { kind: 'shy' } };
const FLYING: Partial<Recipe> = { pod: { direction: 'NE' } };

const SLIGHT: Partial<Recipe> = { obstacleMargin: 1, sizes: TIGHT };
// prettier-ignore
const NARROW: Partial<Recipe> = { obstacleMargin: 1, sizes: [[5, 4], [6, 3], [5, 3], [4, 4]], mostOpen: 13, polish: 500 };
const JUNCTION: Partial<Recipe> = {
  sketch: ['*####', 'B#b##', '.o~*#', 'A#a##', '.S.##'],
  mostOpen: 15,
};
const TRICKY: Partial<Recipe> = {
  tricky: true,
  sizes: TIGHT,
  turns: [8, 15],
  mostOpen: 13,
  polish: 3500,
};
const TRICKY_PAIR: Partial<Recipe> = { ...TRICKY, mostOpen: 15, polish: 9000 };
const GENTLE: Partial<Recipe> = { ...SLIGHT, turns: [5, 9], polish: 0 };

/** The recipes that the stages from 21 on were chosen from, by name. */
export const CAMPAIGN_RECIPES: Readonly<Record<string, Recipe>> = {
  'solid-2': recipe(2, ['solid'], 'aAAbB*'),
  'solid-2-numbered': recipe(2, ['solid'], 'aA***', NUMBERED),
  'solid-2-shy': recipe(2, ['solid'], 'aA*', SHY),
  'solid-3': recipe(3, ['solid'], 'aAAbBB*'),
  'solid-3-twins': recipe(3, ['solid'], 'aAAbB**', TWINS),
  'solid-3-shutters': recipe(3, ['solid'], 'aAXbBY*'),
  'crates-2': recipe(2, ['crates'], 'ooaAAbB'),
  'crates-3': recipe(3, ['crates'], 'ooaAAbBB*'),
  'crates-3-ice': recipe(3, ['crates'], 'oaAbB~~~*'),
  'crates-3-shutters': recipe(3, ['crates'], 'o1aAXbBY'),
  'crates-3-shy': recipe(3, ['crates'], 'ooaAbB', SHY),
  'past-2': recipe(2, ['changed-past'], 'oooaAAbB'),
  'past-2-twins': recipe(2, ['changed-past'], 'oooaA*', TWINS),
  'past-2-ice': recipe(2, ['changed-past'], 'ooaA~~~*'),
  'past-2-shutters': recipe(2, ['changed-past'], 'o1aAXbY'),
  'past-2-fog': recipe(2, ['changed-past'], 'ooaA%%%'),
  'past-3': recipe(3, ['changed-past'], 'ooaAAbBB*'),
  'past-3-twins': recipe(3, ['changed-past'], 'ooaAAbB**', TWINS),
  'past-3-ice': recipe(3, ['changed-past'], 'ooaAAbB~~*'),
  'past-3-shutters': recipe(3, ['changed-past'], 'oo1aAXbBY'),
  'past-3-numbered': recipe(3, ['changed-past'], 'ooaAAbB**', NUMBERED),
  'past-3-flying': recipe(3, ['changed-past'], 'ooaAAbBh:', FLYING),
  'paradox-2': recipe(2, ['paradox'], 'ooaAAbB'),
  'paradox-2-shutters': recipe(2, ['paradox'], 'aAXbBY*'),
  'paradox-2-past': recipe(2, ['paradox', 'changed-past'], 'ooo1aAbB'),
  'paradox-3': recipe(3, ['paradox'], 'ooaAAbBB'),
  'paradox-3-ice': recipe(3, ['paradox'], 'aAAbB~~~*'),
  'paradox-3-shutters': recipe(3, ['paradox'], 'oaAXbBY'),
  'paradox-3-past': recipe(3, ['paradox', 'changed-past'], 'ooaAAbBB*'),
  'stones-2': recipe(2, ['stones'], 'OoaAAbB'),
  'stones-2-paradox': recipe(2, ['stones', 'paradox'], 'OOoaAXbB'),
  'stones-2-ice': recipe(2, ['stones'], 'OaA~~~*'),
  'stones-3': recipe(3, ['stones'], 'OaAAbBB*'),
  'stones-3-crates': recipe(3, ['stones'], 'OoaAAbB'),
  'stones-3-paradox': recipe(3, ['stones', 'paradox'], 'OaAXbBB'),
  'solid-2-gentle': recipe(2, ['solid'], 'aAA*', GENTLE),
  'solid-2-slight': recipe(2, ['solid'], 'aAAbB**', SLIGHT),
  'paradox-2-gentle': recipe(2, ['paradox'], 'o1aAX~*', GENTLE),
  'paradox-2-slight': recipe(2, ['paradox'], 'oo1aAXbB*', SLIGHT),
  'paradox-3-slight': recipe(3, ['paradox'], 'o1aAXbB~*', SLIGHT),
  'paradox-3-past-slight': recipe(3, ['paradox', 'changed-past'], 'ooaAAbBB*', SLIGHT),
  'stones-2-past': recipe(2, ['stones'], 'OooaAbB*', { sizes: TIGHT }),
  'narrow-past': recipe(3, ['changed-past'], 'ooaAAbBB*', NARROW),
  'narrow-past-ice': recipe(3, ['changed-past'], 'ooaAbB~~*', NARROW),
  'narrow-past-twins': recipe(3, ['changed-past'], 'ooaAbB*', { ...NARROW, ...TWINS }),
  'narrow-past-shutters': recipe(3, ['changed-past'], 'oo1aAXbB*', NARROW),
  'narrow-crates': recipe(3, ['crates'], 'oo1aAAbB~*', NARROW),
  'narrow-paradox': recipe(3, ['paradox'], 'o1aAXbB~*', NARROW),
  'narrow-paradox-past': recipe(3, ['paradox', 'changed-past'], 'oo1aAXbB~*', NARROW),
  'narrow-stones': recipe(3, ['stones'], 'OoaAAbB*', NARROW),
  'narrow-stones-2': recipe(2, ['stones'], 'OOoaAXbB*', { ...NARROW, mostOpen: 15 }),
  'junction-2': recipe(2, ['unseen-push'], 'ooaAAbB~~*', JUNCTION),
  'junction-3': recipe(3, ['unseen-push'], 'ooaAAbBB~~**', JUNCTION),
  'tricky-solid': recipe(3, [], 'aaAAbBB*', TRICKY),
  'tricky-crate': recipe(3, [], 'oaAAbBB*', TRICKY),
  'tricky-crates': recipe(3, [], 'oo1aAAbBB*', TRICKY),
  'tricky-ice': recipe(3, [], 'ooaAbB~~*', TRICKY),
  'tricky-shutter': recipe(3, [], 'oo1aAXbB*', TRICKY),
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
  'tricky-past-ice': recipe(3, ['changed-past'], 'oo1aAbB~*', TRICKY),
  'tricky-past-pair': recipe(2, ['changed-past'], 'ooaAAbB*', TRICKY_PAIR),
  'tricky-stone-3': recipe(3, ['stones'], 'OoaAAbB', { ...TRICKY, mostOpen: 12, polish: 1000 }),
  'tricky-stone-gates': recipe(2, ['stones'], 'OaAAbBB*', { ...TRICKY_PAIR, polish: 4000 }),
  'past-4': recipe(4, ['changed-past'], 'ooaAAbBB***', { ...TWINS, polish: 60 }),
};

function recipe(par: number, rules: Idea[], parts: string, more?: Partial<Recipe>): Recipe {
  const [sizes, polish] = par === 2 ? [ROOMY, 600] : [TIGHT, 200];
  return { par, rules, parts, sizes, polish, turns: [8, 13], ...more };
}
