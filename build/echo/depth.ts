// A guess at how hard a board can be made, by where its pods go. A dig makes it large.
import {
  PLAIN_POD,
  squaresOf,
  withSign,
  type EchoLevel,
  type PodTraits,
} from '../../shared/games/pod-chase/echo/level';
import { sameSquare, type BoardSquare } from '../../shared/games/pod-chase/square';
import { without } from './measure';
import type { DigRecipe } from './recipe';
import { survey, type Reach, type Survey } from './survey';

// A level's depth gains from each turn of its quickest win, and from each change on the way. It loses
// for each part, each open square and each turn of shortfall.
const WEIGHTS = { turn: 0.4, change: 1, part: 0.5, square: 0.1, shortfall: 1.2 };

/** A board with its pods where they are hardest to catch. */
export interface Dug {
  readonly level: EchoLevel;
  readonly depth: number;
  /** By how many turns it could do without a self or a rule. At 0 the level will do. */
  readonly shortfall: number;
}

/** The deepest level that pods can make of a board. Null if the board is too open, or has no room. */
export function deepest(board: EchoLevel, recipe: DigRecipe): Dug | null {
  const { par, rules, twins, mostOpen, mostMoments, spareTurns } = recipe;
  const signs = board.rows.join('').replaceAll('#', '');
  const asked = { selves: par, squares: twins, mostMoments };
  const all = signs.length <= mostOpen && survey(board, asked);
  if (!all) return null;
  const lessers = [
    survey(board, { ...asked, selves: par - 1 }),
    ...rules
      .map((rule) => without(board, rule))
      .map(({ level, variant }) => survey(level, { ...asked, variant })),
  ];
  if (lessers.includes(null)) return null;

  const clutter = WEIGHTS.part * signs.replaceAll('.', '').length + WEIGHTS.square * signs.length;
  const floor = floorOf(board, all.squares);
  let best = null;
  for (const [goal, reach] of all.reaches) {
    const turns = reach.turns + spareTurns;
    if ((goal & floor) !== goal || turns > board.turns) continue;
    const shortfall = lessers
      .map((lesser) => lesser?.reaches.get(goal)?.turns ?? Infinity)
      .reduce((sum, theirs) => sum + Math.max(0, turns + 1 - theirs), 0);
    const depth = worthOf(reach, all, recipe) - clutter - WEIGHTS.shortfall * shortfall;
    if (!best || depth > best.depth) best = { goal, turns, depth, shortfall };
  }
  if (!best) return null;
  const { goal, turns, ...scores } = best;
  const squares = all.squares.filter((_, cell) => (goal >> cell) & 1);
  return { level: withPods({ ...board, turns }, squares), ...scores };
}

// A win that few of all the moments have is one that many tempting plans miss.
function worthOf({ turns, changes, moments }: Reach, all: Survey, recipe: DigRecipe): number {
  const rarity = Math.log2(all.moments / moments);
  return WEIGHTS.turn * turns + WEIGHTS.change * changes + recipe.rarityWeight * rarity;
}

/** Which of some squares are bare floor, as bits. */
function floorOf(board: EchoLevel, squares: readonly BoardSquare[]): number {
  const floor = squaresOf(board).filter(({ sign }) => sign === '.');
  return squares.reduce(
    (bits, square, cell) => bits | (Number(floor.some((at) => sameSquare(at, square))) << cell),
    0,
  );
}

function withPods(board: EchoLevel, squares: readonly BoardSquare[]): EchoLevel {
  const pod: PodTraits = { ...PLAIN_POD, kind: squares.length > 1 ? 'twin' : 'plain' };
  return squares.reduce((level, square) => withSign(level, square, '*', pod), board);
}
