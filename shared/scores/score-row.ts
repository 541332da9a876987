import type { GameId } from '../engine/game';
import {
  FIRST_PLAYER,
  isSameRound,
  type PlayerId,
  type RoundId,
  type RoundKey,
} from '../engine/history/identity';

/** How many rows a board shows. */
export const TOP_ROWS = 10;

/** No larger score file is read. It would have some two million rows. */
export const SCORE_FILE_LIMIT_MB = 192;

/** The same in bytes. */
export const SCORE_FILE_LIMIT_BYTES = SCORE_FILE_LIMIT_MB * 1024 * 1024;

/** Rounds without a rewind, and rounds with one, are ranked apart. */
export type BoardKind = 'pure' | 'rewound';

/** Names one table of scores. */
export interface BoardId extends GameId {
  readonly board: BoardKind;
}

/** One line of the score file. */
export interface ScoreRow extends GameId {
  readonly score: number;
  readonly name: string;
  /** ISO 8601, or the file's own text where that could be read two ways. */
  readonly date: string;
  readonly rewinds: number;
  readonly seed: number | null;
  /** The name of this row's file in `replays/`. */
  readonly replay: string | null;
  /** A row without one is known by its seed. */
  readonly roundId?: RoundId;
  /** See {@link ownerOf}. */
  readonly owner?: PlayerId;
}

/** What tells a row's round from the others on its board. */
export function rowKeyOf({ roundId, seed }: ScoreRow): RoundKey {
  return { id: roundId ?? null, seed };
}

/** Picks one row of a board: by its round, or, as rows may share a seed or have none, by its cells too. */
export interface RowKey extends RoundKey {
  readonly cells?: Pick<ScoreRow, 'score' | 'name' | 'date'>;
}

/** The key of this very row. */
export function exactKeyOf(row: ScoreRow): RowKey {
  const { score, name, date } = row;
  return { ...rowKeyOf(row), cells: { score, name, date } };
}

/** Whether a key picks a row. */
export function hasKey(row: ScoreRow, { cells, ...round }: RowKey): boolean {
  const own = rowKeyOf(row);
  if (!cells) return isSameRound(own, round);
  const isAlike = row.score === cells.score && row.name === cells.name && row.date === cells.date;
  return isAlike && own.id === round.id && own.seed === round.seed;
}

/** The board that a row is on. */
export function boardIdOf({ game, mode, rules, rewinds }: ScoreRow): BoardId {
  return { game, mode, rules, board: boardOf(rewinds) };
}

/** Whose score a row is. One that does not say is the first player's. */
export function ownerOf({ owner }: ScoreRow): PlayerId {
  return owner ?? FIRST_PLAYER;
}

/** The board that a count of rewinds belongs on. */
export function boardOf(rewinds: number): BoardKind {
  return rewinds === 0 ? 'pure' : 'rewound';
}
