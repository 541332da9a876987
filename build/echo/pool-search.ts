import { itemAt } from '../../shared/engine/item-at';
import { WEEKDAYS } from '../../shared/games/pod-chase/echo/daily/weekdays';
import { climb } from './climb';
import { likenessOf } from './likeness';
import type { Recipe } from './recipe';

/** How many puzzles each day of the week has, so that a year and more passes before one is back. */
export const WEEKS = 53;

// Far from the seeds of the campaign, and of each other.
const SEEDS_PER_WEEKDAY = 1_000_000;

// prettier-ignore
const SIZES: Recipe['sizes'] = [[5, 4], [6, 3], [4, 4]];

// From Monday on. Seeds take turns at each day's sets of parts.
const DAYS: readonly (Pick<Recipe, 'turns' | 'polish'> & { parts: readonly string[] })[] = [
  { turns: [6, 8], polish: 60, parts: ['oaAAbB', 'oaAbB*', 'oaAbB~~'] },
  { turns: [8, 11], polish: 200, parts: ['ooaAAbB', 'oaAXbB*', 'oaA~~*'] },
  { turns: [8, 12], polish: 250, parts: ['oooaAAbB', 'ooaA~~*', 'oo1aAbB*'] },
  { turns: [8, 12], polish: 60, parts: ['oaAAbBB*', 'oaAXbBB', 'oaAbB~~*'] },
  { turns: [9, 13], polish: 150, parts: ['OoaAAbB', 'OOaAXbB', 'OoaA~~*'] },
  { turns: [9, 13], polish: 50, parts: ['ooaAAbBB*', 'ooaAAbB~~*'] },
  { turns: [10, 14], polish: 50, parts: ['ooaAAbBB*', 'ooaAXbBB*'] },
];

/** The pool's entries for a day of the week, without end. None is like another, or like one `seen`. */
export function* poolEntries(weekday: number, seen: Set<string>): Generator<string, never> {
  const { par, rules } = itemAt(WEEKDAYS, weekday);
  const { parts, ...day } = itemAt(DAYS, weekday);
  for (let seed = (weekday + 1) * SEEDS_PER_WEEKDAY; ; seed++) {
    const recipe = { ...day, par, rules, sizes: SIZES, parts: itemAt(parts, seed % parts.length) };
    const level = climb(recipe, seed)?.level;
    if (!level || seen.has(likenessOf(level.rows))) continue;
    seen.add(likenessOf(level.rows));
    yield [level.turns, ...level.rows].join(' ');
  }
}
