import { Dice } from '../../shared/engine/dice';
import { MOST_TICKS } from '../../shared/engine/echo/loop-rules';
import type { ChapterRule } from '../../shared/games/pod-chase/echo/chapters';
import {
  squaresOf,
  trimmed,
  withSign,
  type EchoLevel,
} from '../../shared/games/pod-chase/echo/level';
import { richnessOf, trickinessOf } from './appeal';
import { edited, randomLevel } from './edit';
import { judge, type Verdict, type Win } from './judge';
import type { Recipe } from './recipe';

// A climb that has come no nearer in so many edits is given up.
const PATIENCE = 300;
const DRIFT_EDITS = 300;
const FIRST_HEAT = 2;
const SPARE_TURNS = 2;

/** A level that a climb found, with a quickest win at par. */
export interface Find {
  readonly level: EchoLevel;
  readonly moves: readonly string[];
}

/**
 * Edits a random level, keeping each edit that is no worse, until it is what a recipe asks for. Then
 * makes it richer, and strips it. Null if it gets stuck. The same seed always gives the same.
 */
export function climb(recipe: Recipe, seed: number): Find | null {
  return climbAndDrift(recipe, seed).next().value ?? null;
}

/** The same find, and then ever more: each drifts away from the last by edits that do no harm. */
export function* climbAndDrift(recipe: Recipe, seed: number): Generator<Find, undefined> {
  const dice = new Dice(seed);
  for (let best = reach(recipe, dice); best; best = drift(best, recipe, dice)) {
    best = polish(best, recipe, dice);
    const { level, moves, turns } = strip(best, recipe);
    const ticks = Math.min(MOST_TICKS.input, turns + (recipe.tricky ? 0 : SPARE_TURNS));
    yield { level: { ...level, rows: trimmed(level.rows), turns: ticks }, moves };
  }
}

function drift(first: Verdict, recipe: Recipe, dice: Dice): Verdict {
  let best = first;
  for (let tries = 0; tries < DRIFT_EDITS; tries++) {
    best = judge(edited(best.level, recipe, dice), recipe, best.shortfall) ?? best;
  }
  return best;
}

function reach(recipe: Recipe, dice: Dice): Verdict | null {
  const grows = recipe.par > 2 && recipe.rules.some(isRare);
  let best = grows ? grownFromFewer(recipe, dice) : anyWinnable(recipe, dice);
  for (let stale = 0; best && best.shortfall > 0; stale++) {
    if (stale === (best.moves.length > 2 ? PATIENCE : 4 * PATIENCE)) return null;
    const next: Verdict | null = judge(edited(best.level, recipe, dice), recipe, best.shortfall);
    if (next && next.shortfall < best.shortfall) stale = 0;
    best = next ?? best;
  }
  return best;
}

function isRare(rule: ChapterRule): boolean {
  return rule === 'changed-past' || rule === 'stones';
}

function anyWinnable(recipe: Recipe, dice: Dice): Verdict {
  for (;;) {
    const verdict = judge(randomLevel(recipe, dice), recipe, Infinity);
    if (verdict) return verdict;
  }
}

// Each self makes a search some twenty times slower, so what is rare is first found with one fewer.
function grownFromFewer(recipe: Recipe, dice: Dice): Verdict | null {
  const smaller = reach({ ...recipe, par: recipe.par - 1 }, dice);
  return smaller && judge(smaller.level, recipe, Infinity);
}

function polish(first: Verdict, recipe: Recipe, dice: Dice): Verdict {
  let best = { verdict: first, appeal: appealOf(first, recipe) };
  let now = best;
  for (let tries = 0; tries < recipe.polish; tries++) {
    // Tricks are far apart, so a search for them takes some steps down, and fewer as it goes on.
    const cooling = 1 - tries / recipe.polish;
    const least = now.appeal + (recipe.tricky ? FIRST_HEAT * cooling * Math.log(dice.next()) : 0);
    const level = edited(now.verdict.level, recipe, dice);
    const verdict = judge(level, recipe, 0, (win) => appealOf(win, recipe) >= least);
    if (verdict) now = { verdict, appeal: appealOf(verdict, recipe) };
    if (now.appeal >= best.appeal) best = now;
  }
  return best.verdict;
}

function appealOf(win: Win, { tricky }: Recipe): number {
  return tricky ? trickinessOf(win) : richnessOf(win);
}

/** Takes away each part, and then walls up each square, that the level is as good without. */
function strip(first: Verdict, recipe: Recipe): Verdict {
  let best = first;
  const isRich = (win: Win): boolean => appealOf(win, recipe) >= appealOf(best, recipe) - 1;
  for (let before: Verdict | null = null; before !== best;) {
    before = best;
    const squares = squaresOf(best.level).filter(({ sign }) => !'S#'.includes(sign));
    for (const square of squares.toSorted(
      (a, b) => Number(a.sign === '.') - Number(b.sign === '.'),
    )) {
      for (const sign of square.sign === '.' ? '#' : '#.') {
        const level = withSign(best.level, square, sign);
        const next = level.pods.length > 0 ? judge(level, recipe, 0, isRich) : null;
        if (!next) continue;
        best = next;
        break;
      }
    }
  }
  return best;
}
