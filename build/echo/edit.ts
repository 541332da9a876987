import type { Dice } from '../../shared/engine/dice';
import { PLAIN_POD, type EchoLevel } from '../../shared/games/pod-chase/echo/level';
import type { Recipe } from './recipe';

/** As much of a recipe as says what a level may be made of. */
type Palette = Pick<Recipe, 'par' | 'sizes' | 'mostOpen' | 'parts' | 'pod'>;

const WALL_SHARE = 0.2;
// A gate is no use without its plate, so some edits must come together.
const AGAIN_CHANCE = 0.35;
const FIRST_PART_SHARE = 0.7;

/** A random level of a recipe. It is unlikely to be any good. */
export function randomLevel(recipe: Palette, dice: Dice): EchoLevel {
  const [columns, rows] = dice.pick(recipe.sizes);
  const parts = [...recipe.parts].filter(() => dice.chance(FIRST_PART_SHARE));
  const { mostOpen } = recipe;
  const wallShare = mostOpen
    ? (columns * rows - mostOpen) / (columns * rows - parts.length - 2)
    : WALL_SHARE;
  const ground = Array.from({ length: columns * rows - parts.length - 2 }, () =>
    dice.chance(wallShare) ? '#' : '.',
  );
  const signs = dice.shuffle(['S', '*', ...parts, ...ground]);
  const level = { name: '', author: '', lesson: '', hint: '', turns: 1, solid: true };
  const blank = { ...level, nets: false, par: recipe.par, rows: [], pods: [] };
  return withSigns(blank, signs, columns, recipe);
}

/** A level after a small random edit or two: two squares swap, or one becomes something else. */
export function edited(level: EchoLevel, recipe: Palette, dice: Dice): EchoLevel {
  const once = editedOnce(level, recipe, dice);
  return dice.chance(AGAIN_CHANCE) ? edited(once, recipe, dice) : once;
}

function editedOnce(level: EchoLevel, recipe: Palette, dice: Dice): EchoLevel {
  const signs = [...level.rows.join('')];
  const anywhere = (): number => dice.whole(0, signs.length - 1);
  const [one, other] = [anywhere(), anywhere()];
  const [first = '.', second = '.'] = [signs[one], signs[other]];
  if (dice.chance(0.5) || first === 'S' || (first === '*' && level.pods.length === 1)) {
    [signs[one], signs[other]] = [second, first];
  } else {
    const spare = [...`*${recipe.parts}`];
    for (const sign of signs) if (spare.includes(sign)) spare.splice(spare.indexOf(sign), 1);
    signs[one] =
      spare.length > 0 && dice.chance(0.6) ? dice.pick(spare) : dice.pick(['.', '.', '#']);
  }
  if (signs.join('') === level.rows.join('')) return editedOnce(level, recipe, dice);
  return withSigns(level, signs, signs.length / level.rows.length, recipe);
}

function withSigns(
  level: EchoLevel,
  signs: readonly string[],
  columns: number,
  { pod }: Palette,
): EchoLevel {
  const pods = signs.filter((sign) => sign === '*').map(() => ({ ...PLAIN_POD, ...pod }));
  return { ...level, pods, rows: signs.join('').match(new RegExp(`.{${columns}}`, 'g')) ?? [] };
}
