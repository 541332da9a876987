import type { EchoLevel } from '../../shared/games/pod-chase/echo/level';
import { marginOf, quickest, without, type Quickest } from './measure';
import type { Recipe } from './recipe';

// A level that takes more than this to judge is passed over: it is too open to be a good one.
const MOST_MOMENTS = 1 << 15;

/** Doing without a self or a means must cost this many turns, so that a loop can have some to spare. */
const MEANS_MARGIN = 4;

// An obstacle must cost this many.
const OBSTACLE_MARGIN = 2;

// A climb would sooner lose the need for a self, which is easy to regain, than the need for a rule.
const RULE_WEIGHT = 8;

/** A level, with a quickest win at the recipe's par. */
export interface Win extends Quickest {
  readonly level: EchoLevel;
}

/** How near a level is to what a recipe asks for. */
export interface Verdict extends Win {
  /** By how many turns it falls short, all told. At 0 the level will do. */
  readonly shortfall: number;
}

/**
 * Judges a level. Null if it cannot be won, if its win is not `wanted`, or as soon as it falls short
 * by more than `worst`.
 */
export function judge(
  level: EchoLevel,
  recipe: Recipe,
  worst: number,
  wanted: (win: Win) => boolean = () => true,
): Verdict | null {
  const {
    par,
    rules,
    turns: [least, most],
  } = recipe;
  if (level.rows.join('').replaceAll('#', '').length > (recipe.mostOpen ?? Infinity)) return null;
  const terms = { mostMoments: MOST_MOMENTS };
  const fewer = quickest(level, par - 1, most + MEANS_MARGIN - 1, terms).turns;
  const lacking = (turns: number): number =>
    Math.max(0, least - turns) / 2 + Math.max(0, MEANS_MARGIN - (fewer - turns));
  let limit = Math.min(most, fewer);
  while (limit > 0 && lacking(limit) > worst) limit--;
  if (!(limit > 0)) return null;

  const { moves, turns } = quickest(level, par, limit, terms);
  if (!Number.isFinite(turns) || !wanted({ level, moves, turns })) return null;
  let shortfall = lacking(turns);
  for (const rule of rules) {
    if (!(shortfall <= worst)) return null;
    const margin =
      without(level, rule).role === 'means'
        ? MEANS_MARGIN
        : (recipe.obstacleMargin ?? OBSTACLE_MARGIN);
    const found = marginOf(level, rule, { selves: par, turns, most: margin, ...terms });
    shortfall += (RULE_WEIGHT * (margin - found)) / margin;
  }
  return shortfall <= worst ? { level, moves, turns, shortfall } : null;
}
