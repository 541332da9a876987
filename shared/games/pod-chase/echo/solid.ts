// How selves move on a solid stage: one after another, the oldest first.
import { itemAt } from '../../../engine/item-at';
import { sameSquare, type BoardSquare } from '../square';
import { tileAt, type Crate, type PodStage } from './stage';
import { isOpen, type Paradox, type ParadoxCause, type PodWorld } from './terrain';

/** A turn in which the oldest few selves have moved. */
export interface Moves {
  /** Where each of those now stands. */
  readonly squares: readonly BoardSquare[];
  readonly crates: readonly Crate[];
  /** What stopped the turn. No younger self moves after it. */
  readonly paradox: Paradox | null;
}

/** Moves the oldest selves to some squares, as far as the first paradox. */
export function moveSelves(
  stage: PodStage,
  before: PodWorld,
  targets: readonly BoardSquare[],
): Moves {
  let moves: Moves = { squares: [], crates: before.crates, paradox: null };
  for (const target of targets) {
    moves = moveNext(stage, before, moves, target);
    if (moves.paradox) break;
  }
  return moves;
}

/** Moves the next self to a square, which is its own if it waits. */
export function moveNext(stage: PodStage, before: PodWorld, moves: Moves, to: BoardSquare): Moves {
  const { squares: older, crates } = moves;
  const self = older.length;
  const from = itemAt(before.squares, self);
  const fails = (cause: ParadoxCause): Moves => ({
    ...moves,
    paradox: { self, x: to.x, y: to.y, cause },
  });
  const arrives = (pushed = crates): Moves => ({
    squares: [...older, to],
    crates: pushed,
    paradox: null,
  });

  const crate = crates.find((each) => sameSquare(each, to));
  if (isAmong(older, to) && !sameSquare(to, stage.start)) return fails('hit-by-echo');
  if (sameSquare(from, to)) return crate ? fails('hit-by-crate') : arrives();
  const swaps = older.some(
    (square, other) => sameSquare(square, from) && sameSquare(itemAt(before.squares, other), to),
  );
  if (swaps) return fails('hit-by-echo');
  if (!isOpen(stage, before, to)) return fails(tileAt(stage, to).type === 'ice' ? 'ice' : 'gate');
  if (!crate) return arrives();

  const beyond = { x: 2 * to.x - from.x, y: 2 * to.y - from.y };
  if (!isOpen(stage, before, beyond) || isAmong([stage.start, ...older, ...crates], beyond)) {
    return fails('stuck-crate');
  }
  return arrives(crates.map((each) => (each === crate ? { ...crate, ...beyond } : each)));
}

/** The crates of a new loop: stones where they were left, and each crate whose square is free. */
export function withStonesLeft(fresh: readonly Crate[], left: readonly Crate[]): Crate[] {
  const stones = left.filter(({ kind }) => kind === 'stone');
  const crates = fresh.filter((crate) => crate.kind === 'crate' && !isAmong(stones, crate));
  return [...crates, ...stones].sort((one, other) => one.id - other.id);
}

function isAmong(squares: readonly BoardSquare[], square: BoardSquare): boolean {
  return squares.some((other) => sameSquare(other, square));
}
