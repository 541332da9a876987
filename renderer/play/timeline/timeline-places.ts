import type { Marker } from '../../../shared/engine/history/line';
import type { Branch } from '../../../shared/engine/history/round';

// More marks than this would only lie on top of each other.
const SLOTS = 100;

// Room for a button with a score and a count, in the narrowest window.
const FORK_GAP_PERCENT = 20;

/** A mark's place along the timeline, in percent. */
interface Placed<Kind> {
  readonly kind: Kind;
  readonly percent: number;
}

/** The markers and bookmarks to draw: at most one of each kind in each hundredth of the line. */
export function placeMarks(
  markers: Iterable<Marker>,
  bookmarks: readonly number[],
  length: number,
): Placed<Marker['mark'] | 'bookmark'>[] {
  const placed = new Map<string, Placed<Marker['mark'] | 'bookmark'>>();
  const place = (kind: Marker['mark'] | 'bookmark', frame: number): void => {
    const share = frame / (length || 1);
    if (frame <= length)
      placed.set(kind + Math.round(share * SLOTS), { kind, percent: 100 * share });
  };
  for (const { mark, frame } of markers) place(mark, frame);
  for (const frame of bookmarks) place('bookmark', frame);
  return [...placed.values()];
}

/** Branches that leave the main line near one place. */
export interface ForkGroup {
  /** The frame at which the first of them leaves. */
  readonly at: number;
  readonly percent: number;
  /** The highest score first, and of equals the longest. */
  readonly branches: Branch[];
}

/** Gathers branches into groups that lie far enough apart to have a button each. */
export function groupForks(branches: readonly Branch[], length: number): ForkGroup[] {
  const groups: ForkGroup[] = [];
  for (const branch of branches.toSorted((a, b) => a.at - b.at)) {
    const percent = (100 * branch.at) / (length || 1);
    const last = groups.at(-1);
    if (last && percent - last.percent < FORK_GAP_PERCENT) last.branches.push(branch);
    else groups.push({ at: branch.at, percent, branches: [branch] });
  }
  for (const group of groups) group.branches.sort(bestFirst);
  return groups;
}

function bestFirst({ line: a }: Branch, { line: b }: Branch): number {
  return b.status.score - a.status.score || b.length - a.length;
}
