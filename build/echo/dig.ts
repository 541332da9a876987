// The search for the hardest stages. It edits only the board, and a survey finds where pods belong.
import { Dice } from '../../shared/engine/dice';
import { MOST_TICKS } from '../../shared/engine/echo/loop-rules';
import { trimmed, type EchoLevel } from '../../shared/games/pod-chase/echo/level';
import type { Find } from './climb';
import { deepest, type Dug } from './depth';
import { edited, randomLevel } from './edit';
import { quickest } from './measure';
import type { DigRecipe } from './recipe';

const FIRST_BOARDS = 60;
const FIRST_HEAT = 1.6;

/** Anneals a random board towards depth. Null if it misses the recipe. The same seed gives the same. */
export function dig(recipe: DigRecipe, seed: number): Find | null {
  const dice = new Dice(seed);
  const known = new Map<string, Dug | null>();
  const dugFrom = (level: EchoLevel): Dug | null => {
    const rows = level.rows.map((row) => row.replaceAll('*', '.'));
    const board = { ...level, rows, pods: [], turns: MOST_TICKS.input };
    const name = rows.join('');
    if (!known.has(name)) known.set(name, deepest(board, recipe));
    return known.get(name) ?? null;
  };

  let now: Dug | null = null;
  for (let tries = 0; tries < FIRST_BOARDS || !now; tries++) {
    now = deeper(now, dugFrom(randomLevel(recipe, dice)));
  }
  let best: Dug | null = null;
  for (let tries = 0; tries < recipe.polish; tries++) {
    const least: number =
      now.depth + FIRST_HEAT * (1 - tries / recipe.polish) * Math.log(dice.next());
    const next = dugFrom(edited(now.level, recipe, dice));
    if (next && next.depth >= least) now = next;
    if (now.shortfall === 0) best = deeper(best, now);
  }
  if (!best) return null;
  const level = { ...best.level, rows: trimmed(best.level.rows) };
  return { level, moves: quickest(level, recipe.par, level.turns).moves };
}

function deeper(one: Dug | null, other: Dug | null): Dug | null {
  return !one || (other && other.depth > one.depth) ? other : one;
}
