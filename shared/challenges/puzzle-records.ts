import { modeKey } from '../engine/game';
import type { Definition } from '../engine/history/definition';
import { echoCustom } from '../games/pod-chase/echo/custom';
import { levelKindOf } from '../levels/custom-modes';
import { levelKey } from '../levels/level-key';
import { isDay, type Day } from './daily';
import { dailyPuzzle } from './daily-puzzle';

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

/** The day whose puzzle a round is of. The level's name gives the day, and its layout must agree. */
export function puzzleDayOf({ id, content }: Pick<Definition, 'id' | 'content'>): Day | null {
  const level = content?.length === 1 ? content[0] : undefined;
  const day = level?.name.slice(-'YYYY-MM-DD'.length);
  if (!level || !day || !isDay(day) || modeKey(id) !== modeKey(echoCustom.id)) return null;
  const kind = levelKindOf(id);
  return levelKey(kind, level) === levelKey(kind, dailyPuzzle(day)) ? day : null;
}

/** All that two records of one puzzle say. A win is replaced only by one with fewer selves. */
export function mergePuzzleRecords(ours: PuzzleRecord, theirs: PuzzleRecord): PuzzleRecord {
  const isBetter = theirs.win && (!ours.win || theirs.win.selves < ours.win.selves);
  return {
    count: Math.max(ours.count, theirs.count),
    onTheDay: ours.onTheDay || theirs.onTheDay,
    win: isBetter ? theirs.win : ours.win,
  };
}
