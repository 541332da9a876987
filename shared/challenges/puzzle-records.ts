import type { Day } from './daily';

/** How a daily puzzle was won. */
export interface PuzzleWin {
  readonly selves: number;
  readonly stars: number;
  /** Which try it was, from 1. */
  readonly attempt: number;
  readonly rewinds: number;
}

/** What one player has done with one day's puzzle. */
export interface PuzzleRecord {
  /** How many tries they have begun. */
  readonly count: number;
  /** Whether they began one on the puzzle's own day. */
  readonly onTheDay: boolean;
  /** Their first win with the fewest selves. */
  readonly win: PuzzleWin | null;
}

/** One player's records, by the day of the puzzle. */
export type PuzzleRecords = ReadonlyMap<Day, PuzzleRecord>;

/** All that two records of one puzzle say. A win is replaced only by one with fewer selves. */
export function mergePuzzleRecords(ours: PuzzleRecord, theirs: PuzzleRecord): PuzzleRecord {
  const isBetter = theirs.win && (!ours.win || theirs.win.selves < ours.win.selves);
  return {
    count: Math.max(ours.count, theirs.count),
    onTheDay: ours.onTheDay || theirs.onTheDay,
    win: isBetter ? theirs.win : ours.win,
  };
}
