import { modeKey } from '../engine/game';
import type { RoundKey } from '../engine/history/identity';
import { itemAt } from '../engine/item-at';
import { GAMES } from '../games/registry';
import { groupBy } from '../group-by';
import { Refusal } from '../refusal';
import { nameKey, toPlayerName } from '../text/player-name';
import { t } from '../text/translate';
import { Header, type ScoreLine } from './header';
import { mergeScores } from './merge-scores';
import { rank } from './rank';
import { readScoreFile, type ParsedScores } from './read-score-file';
import { COLUMNS, rowCells } from './score-cells';
import {
  boardIdOf,
  hasKey,
  ownerOf,
  rowKeyOf,
  TOP_ROWS,
  type BoardId,
  type RowKey,
  type ScoreRow,
} from './score-row';
import { writeScoreFile } from './write-score-file';

/** A row in its place on a board. The best has rank 1. */
export interface RankedRow extends ScoreRow {
  readonly rank: number;
}

/** What came of entering a score. */
export interface EntryOutcome {
  /** False when the round already has as good a row on that board, which stays. */
  readonly entered: boolean;
  /** The round's earlier, lower row, which is now gone. */
  readonly replaced: ScoreRow | null;
  /** The round's row as the board now has it. */
  readonly row: RankedRow;
}

const OWN_HEADER = new Header(COLUMNS, '\t');

/** Every score there has been. The book changes in place, and `toText` is its file. */
export class ScoreBook {
  /** Each board's entries from best to worst, unless nobody has asked since the last change. */
  private rankings: ReadonlyMap<string, readonly ScoreLine[]> | null = null;

  private constructor(private file: ParsedScores) {}

  /**
   * The book that a score file's text holds. What cannot be read is kept, and joins the `warnings`
   * that decoding it gave.
   */
  static read(text: string, warnings: readonly string[] = []): ScoreBook {
    const file = readScoreFile(text);
    return new ScoreBook({ ...file, warnings: [...warnings, ...file.warnings] });
  }

  /** The book of a missing file. */
  static empty(): ScoreBook {
    return ScoreBook.read('');
  }

  /** A sentence for each thing that could not be read, or had to be guessed at. */
  get warnings(): readonly string[] {
    return this.file.warnings;
  }

  /** Adds to the first warning, if there is one, where the file that it speaks of is kept. */
  noteCopy(fileName: string): void {
    const note = t('The file as it was is kept as {copy}.', { copy: fileName });
    const warnings = this.warnings.map((warning, index) =>
      index === 0 ? `${warning} ${note}` : warning,
    );
    this.file = { ...this.file, warnings };
  }

  /** Whether the file had text but no header, so that none of it could be read. */
  get unreadable(): boolean {
    return this.file.unreadable;
  }

  /** The boards that have rows, in the order of the Arcade screen: newest rules and pure first. */
  boards(): BoardId[] {
    const place = (board: BoardId): number =>
      GAMES.findIndex(({ id }) => modeKey(id) === modeKey(board));
    return Array.from(this.rankAll().values(), (entries) => boardIdOf(itemAt(entries, 0).row)).sort(
      (a, b) => place(a) - place(b) || b.rules - a.rules || (a.board === 'pure' ? -1 : 1),
    );
  }

  /** A board's top 10, or the ten best after some that are `skipped`. */
  top(board: BoardId, skipped = 0): RankedRow[] {
    const best = this.ranking(board).slice(skipped, skipped + TOP_ROWS);
    return best.map(({ row }, index) => ({ ...row, rank: skipped + index + 1 }));
  }

  /** A board with only the best row of each name, ranked among themselves. */
  bestOfEachName(board: BoardId): RankedRow[] {
    const names = groupBy(this.ranking(board), ({ row }) => nameKey(row.name));
    return Array.from(names.values(), ([{ row }], index) => ({ ...row, rank: index + 1 }));
  }

  /** How many rows a board has. */
  total(board: BoardId): number {
    return this.ranking(board).length;
  }

  /** Each player's first row on every board. */
  bests(): RankedRow[] {
    return this.boards().flatMap((board) => {
      const players = groupBy(this.ranking(board), ({ row }) => ownerOf(row));
      return Array.from(players.values(), ([best]) => this.ranked(best));
    });
  }

  /** Every row, in the file's order. */
  rows(): ScoreRow[] {
    return this.entries().map(({ row }) => row);
  }

  /** A round's row on a board, with its all-time rank. */
  find(board: BoardId, round: RoundKey): RankedRow | null {
    const entry = this.entryOf(board, round);
    return entry ? this.ranked(entry) : null;
  }

  /** Enters a score, unless its round already has as good a one on that board. */
  enter(row: ScoreRow): EntryOutcome {
    const old = this.entryOf(boardIdOf(row), rowKeyOf(row));
    if (old && old.row.score >= row.score) {
      return { entered: false, replaced: null, row: this.ranked(old) };
    }
    const entry = toEntry(row, old?.extras ?? []);
    this.setLines([...this.file.lines.filter((line) => line !== old), entry]);
    return { entered: true, replaced: old?.row ?? null, row: this.ranked(entry) };
  }

  /** Changes the name on a row. Null if the board has no such row. */
  rename(board: BoardId, key: RowKey, name: string): RankedRow | null {
    const old = this.entryOf(board, key);
    if (!old) return null;
    const entry = toEntry({ ...old.row, name }, old.extras);
    this.setLines(this.file.lines.map((line) => (line === old ? entry : line)));
    return this.ranked(entry);
  }

  /** Takes out one row of a board, or with no key all of them, and gives a book of what went. */
  remove(board: BoardId, key: RowKey | null): ScoreBook {
    const gone = new Set<unknown>(key ? [this.entryOf(board, key)] : this.ranking(board));
    const lines = this.file.lines.filter((line) => gone.has(line));
    this.setLines(this.file.lines.filter((line) => !gone.has(line)));
    return new ScoreBook({ ...this.file, title: [], warnings: [], lines });
  }

  /** Adds another book's lines, with its rows as `adapt` makes them. A row adapted to null stays out. */
  merge(other: ScoreBook, adapt: (row: ScoreRow) => ScoreRow | null = (row) => row): void {
    const lines = other.file.lines.flatMap((line): (ScoreLine | string)[] => {
      if (typeof line === 'string') return [line];
      const row = adapt(line.row);
      return row ? [{ ...line, row }] : [];
    });
    this.file = mergeScores(this.file, { ...other.file, lines });
    this.rankings = null;
  }

  /** The text of the score file, to be saved as UTF-8. */
  toText(): string {
    return writeScoreFile(this.file);
  }

  private setLines(lines: ParsedScores['lines']): void {
    this.file = { ...this.file, lines };
    this.rankings = null;
  }

  private entries(): ScoreLine[] {
    return this.file.lines.filter((line) => typeof line !== 'string');
  }

  private entryOf(board: BoardId, key: RowKey): ScoreLine | undefined {
    return this.ranking(board).find(({ row }) => hasKey(row, key));
  }

  private ranked(entry: ScoreLine): RankedRow {
    return { ...entry.row, rank: this.ranking(boardIdOf(entry.row)).indexOf(entry) + 1 };
  }

  private ranking(board: BoardId): readonly ScoreLine[] {
    return this.rankAll().get(keyOf(board)) ?? [];
  }

  private rankAll(): ReadonlyMap<string, readonly ScoreLine[]> {
    if (this.rankings) return this.rankings;
    const boards = groupBy(this.entries(), ({ row }) => keyOf(boardIdOf(row)));
    return (this.rankings = new Map(Array.from(boards, ([key, rows]) => [key, rank(rows)])));
  }
}

/** A row as it will read back from the file, so that the book and its file never differ. */
function toEntry(row: ScoreRow, extras: readonly string[]): ScoreLine {
  const entry = OWN_HEADER.read(rowCells({ ...row, name: toPlayerName(row.name) }));
  if (typeof entry === 'string')
    throw new Refusal(t('The score cannot be entered: {reason}', { reason: entry }));
  return { ...entry, extras };
}

function keyOf(id: BoardId): string {
  return `${modeKey(id)}/${id.rules}/${id.board}`;
}
