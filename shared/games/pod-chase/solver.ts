import { inOneGo } from '../../engine/in-one-go';
import { itemAt } from '../../engine/item-at';
import type { PodBoard } from './board';
import { boardOf, type PodChaseLevel } from './level';
import { COLUMNS, HEADINGS, ROWS, walk, type Heading, type BoardSquare } from './square';

/** The search doubles with each pod. This many take a few milliseconds. */
export const SOLVER_POD_LIMIT = 8;

const SQUARES = COLUMNS * ROWS;

/** For each square by number, where each of `HEADINGS` leads. */
const EXITS = Array.from({ length: SQUARES }, (_, number) => {
  const square = { x: number % COLUMNS, y: Math.floor(number / COLUMNS) };
  return HEADINGS.map((heading) => ({ heading, square: numberOf(walk(square, heading)) }));
});

/** Where some moves have led. */
interface Position {
  readonly square: number;
  /** One bit for each pod that is still free. */
  readonly free: number;
  readonly last?: { readonly from: Position; readonly heading: Heading };
}

/** A shortest list of moves that catches every pod, if no more arrive. */
export function solve(board: Pick<PodBoard, 'player' | 'pods'>): Heading[] {
  return inOneGo(searchRoute(board));
}

/**
 * The search that {@link solve} makes. It yields after each turn, so that it can be spread over time.
 *
 * Pods take no notice of the player, so all that tells two routes of one length apart is the square
 * that they end on and the pods that they leave free. The search goes breadth first over those. It
 * always ends, because any pod can be caught from any square.
 */
function* searchRoute(board: Pick<PodBoard, 'player' | 'pods'>): Generator<void, Heading[]> {
  let { pods } = board;
  if (pods.size > SOLVER_POD_LIMIT) {
    throw new RangeError(`The solver takes at most ${SOLVER_POD_LIMIT} pods, not ${pods.size}.`);
  }
  let positions: Position[] = [{ square: numberOf(board.player), free: (1 << pods.size) - 1 }];
  for (;;) {
    const solved = positions.find(({ free }) => free === 0);
    if (solved) return routeTo(solved);
    pods = pods.moveAll();
    positions = oneTurnOn(positions, [...pods]);
    yield;
  }
}

// A seek sets a puzzle up again, as does a test after an edit, and a level never changes.
const routes = new WeakMap<PodChaseLevel, readonly Heading[]>();

/** Searches for a shortest route through a level, unless that has been done. */
export function* searchLevel(level: PodChaseLevel): Generator<void, readonly Heading[]> {
  const route = knownRoute(level) ?? (yield* searchRoute(boardOf(level)));
  routes.set(level, route);
  return route;
}

/** A shortest route through a level, once a search has found it. */
export function knownRoute(level: PodChaseLevel): readonly Heading[] | undefined {
  return routes.get(level);
}

/** The fewest turns that catch every pod of a level. */
export function parOf(level: PodChaseLevel): number {
  return inOneGo(searchLevel(level)).length;
}

function oneTurnOn(positions: readonly Position[], pods: readonly BoardSquare[]): Position[] {
  const podsOn = new Uint8Array(SQUARES);
  pods.forEach((pod, bit) => {
    podsOn[numberOf(pod)] = itemAt(podsOn, numberOf(pod)) | (1 << bit);
  });
  const seen = new Uint8Array(SQUARES << pods.length);
  const reached: Position[] = [];
  for (const from of positions) {
    for (const { heading, square } of itemAt(EXITS, from.square)) {
      const free = from.free & ~itemAt(podsOn, square);
      if (seen[free * SQUARES + square]) continue;
      seen[free * SQUARES + square] = 1;
      reached.push({ square, free, last: { from, heading } });
    }
  }
  return reached;
}

function routeTo({ last }: Position): Heading[] {
  return last ? [...routeTo(last.from), last.heading] : [];
}

function numberOf({ x, y }: BoardSquare): number {
  return y * COLUMNS + x;
}
