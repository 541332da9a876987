import { WAIT_ACTION } from '../../../../engine/echo/script';
import { itemAt } from '../../../../engine/item-at';
import { HEADINGS } from '../../square';
import { NO_PODS } from './flocks';
import { KeySet } from './key-set';
import { Lockstep, type Opening } from './lockstep';
import type { Model } from './model';
import { ENDED, Moment } from './moment';

/** How many moments one search may keep. With five selves they take about 100 MB. */
export const MOST_MOMENTS = 1 << 21;

// About a millisecond. Asking the rules about a pod costs as much as trying this many moves.
const SLICE_WORK = 10_000;
const POD_WORK = 10;

/** What one search is told besides its opening. */
export interface SearchLimits {
  /** A power of two. Past it, the search throws `TableFull`. */
  readonly mostMoments: number;
  /** If given, it gains each layout in which a further loop could begin. That costs time. */
  readonly successors?: Set<number>;
}

/**
 * Each self's moves in a quickest win from an opening, or null if there is none. It is breadth
 * first and complete. It yields about every millisecond.
 */
export function* search(
  model: Model,
  opening: Opening,
  { mostMoments, successors }: SearchLimits,
): Generator<void, string[] | null> {
  const selves = opening.layouts.length;
  const now = new Moment(selves);
  const key = new Int32Array(now.width);
  const seen = new KeySet(now.width, mostMoments);
  const parents: number[] = [];
  const allSettled = (1 << (selves - 1)) - 1;
  let [current, tick, win] = [-1, 0, -1];

  const keep = (next: Moment): void => {
    if (!successors && isTooLate(model, next, model.stage.ticks - tick)) return;
    next.pack(key);
    if (seen.add(key) < parents.length) return;
    if (next.flock === NO_PODS && next.settled === allSettled && win < 0) win = parents.length;
    parents.push(current);
    const last = next.layouts[selves - 1] ?? ENDED;
    if (last !== ENDED) successors?.add(model.layouts.successorOf(last));
  };
  const lockstep = new Lockstep(model, opening, keep);
  keep(lockstep.first());

  let pauseAt = 0;
  for (tick = 1; tick <= model.stage.ticks; tick++) {
    for (const layerEnd = seen.size; current + 1 < layerEnd;) {
      seen.read(++current, key);
      now.unpack(key);
      lockstep.branch(now, tick - 1);
      if (win >= 0) return movesOf(model, opening, pathTo(win, seen, parents, selves));
      const work = lockstep.tried + POD_WORK * model.flocks.asked;
      if (work < pauseAt) continue;
      pauseAt = work + SLICE_WORK;
      yield;
    }
  }
  return null;
}

/** Whether some pod at rest is too far from every self for the turns that are left. */
function isTooLate({ flocks }: Model, { flock, cells }: Moment, turnsLeft: number): boolean {
  const errands = flocks.errandsOf(flock);
  for (let pod = 0; pod < errands.length; pod++) {
    const steps = errands[pod];
    let self = cells.length - 1;
    while (self >= 0 && (steps?.[cells[self] ?? 0] ?? 0) > turnsLeft) self--;
    if (self < 0) return true;
  }
  return false;
}

function pathTo(end: number, seen: KeySet, parents: readonly number[], selves: number): Moment[] {
  const [path, key] = [Array<Moment>(), new Int32Array(seen.width)];
  for (let at = end; at >= 0; at = itemAt(parents, at)) {
    const moment = new Moment(selves);
    seen.read(at, key);
    moment.unpack(key);
    path.unshift(moment);
  }
  return path;
}

function movesOf({ grid }: Model, { layouts, given }: Opening, path: readonly Moment[]): string[] {
  return layouts.map((layout, self) => {
    // A loop that has been played stays whole: it may have pushed a stone after the turn of the win.
    if (layout === ENDED) return itemAt(given, self).map(nameOf).join(' ');
    const cells = path.map((moment) => itemAt(moment.cells, self));
    const moves = cells
      .slice(1)
      .map((cell, turn) => nameOf(grid.moveBetween(itemAt(cells, turn), cell)));
    const lastStep = moves.findLastIndex((move) => move !== WAIT_ACTION) + 1;
    const earliest = Math.min(moves.length, Math.max(lastStep, given[self]?.length ?? 0));
    const end = path.findIndex(({ flock, settled }, tick) =>
      self === layouts.length - 1 ? flock === NO_PODS : tick >= earliest && (settled >> self) & 1,
    );
    return moves.slice(0, end).join(' ');
  });
}

function nameOf(move: number): string {
  return HEADINGS[move] ?? WAIT_ACTION;
}
