import { squaresOf, type EchoLevel } from '../../../../../shared/games/pod-chase/echo/level';
import { WinFinder } from '../../../../../shared/games/pod-chase/echo/solver/find-win';
import { stageOf } from '../../../../../shared/games/pod-chase/echo/stage';
import type { BoardSquare } from '../../../../../shared/games/pod-chase/square';
import {
  withoutPiece,
  boardOf,
  FLOOR_SIGN,
  layoutOf,
  withGround,
  indexOfSquare,
  type Cell,
} from './board';

// One square of these seldom matters by itself, so all the squares of a kind are one part.
const SPREAD_OUT = ['fog', 'ice'];

/** One part of a level: a piece, or the ground of some squares. */
export interface PlacedPart {
  readonly layer: 'piece' | 'ground';
  readonly squares: readonly BoardSquare[];
}

/** The parts that a level was found not to need. */
export interface SpareParts {
  readonly parts: readonly PlacedPart[];
  /** False if the search for some other part ran out of memory. */
  readonly isComplete: boolean;
}

/** Takes each part out of a level in turn, and finds those without which the par stays the same. */
export function* findSpareParts({
  level,
  par,
}: {
  readonly level: EchoLevel;
  readonly par: number;
}): Generator<void, SpareParts> {
  const parts: PlacedPart[] = [];
  let isComplete = true;
  for (const part of removableParts(level, par)) {
    const isSpare = yield* hasPar(without(level, part), par);
    if (isSpare) parts.push(part);
    isComplete &&= isSpare !== null;
  }
  return { parts, isComplete };
}

function removableParts(level: EchoLevel, par: number): PlacedPart[] {
  const squares = squaresOf(level);
  // A level needs one pod, and with a par of 1 no pod could make the par lower.
  const triesPods = level.pods.length > 1 && par > 1;
  const pieces = squares.filter(
    ({ holds }) => holds && holds !== 'start' && (holds !== 'pod' || triesPods),
  );
  const fittings = squares.filter(({ tile }) => 'circuit' in tile || tile.type === 'hourglass');
  const spreads = SPREAD_OUT.map((type) => squares.filter(({ tile }) => tile.type === type));
  const grounds = [
    ...fittings.map((square) => [square]),
    ...spreads.filter(({ length }) => length > 0),
  ];
  return [
    ...pieces.map((square) => ({ layer: 'piece' as const, squares: [square] })),
    ...grounds.map((ground) => ({ layer: 'ground' as const, squares: ground })),
  ];
}

function without(level: EchoLevel, { layer, squares }: PlacedPart): EchoLevel {
  const places = squares.map(indexOfSquare);
  const remove = (cell: Cell): Cell =>
    layer === 'piece' ? withoutPiece(cell) : withGround(cell, FLOOR_SIGN);
  const board = boardOf(level).map((cell, place) => (places.includes(place) ? remove(cell) : cell));
  return { ...level, ...layoutOf(board) };
}

// Null if the solver could not tell.
function* hasPar(level: EchoLevel, par: number): Generator<void, boolean | null> {
  const finder = new WinFinder(stageOf([level]));
  for (let selves = 1; selves <= par; selves++) {
    const found = yield* finder.find(selves);
    if (found !== 'none') return found === 'unknown' ? null : selves === par;
  }
  return false;
}
