import { t } from '../text/translate';
import { DELIMITERS, splitCells, type Delimiter } from './delimited';
import {
  COLUMNS,
  readRow,
  REQUIRED_COLUMNS,
  type Column,
  type DatedRow,
  type RowContext,
} from './score-cells';

/** A row, with its cells in the columns that somebody added to the file. */
export interface ScoreLine extends DatedRow {
  readonly extras: readonly string[];
}

/** The line that says how a score file's other lines are laid out. */
export class Header {
  /** The titles of the columns that are not the app's own. */
  readonly extraTitles: readonly string[];
  private readonly positions: ReadonlyMap<string, number>;
  private readonly extraPositions: readonly number[];

  constructor(
    private readonly titles: readonly string[],
    readonly delimiter: Delimiter,
  ) {
    const names = titles.map((title) => title.trim().toLowerCase());
    this.positions = new Map(COLUMNS.map((column) => [column, names.indexOf(column)]));
    const own = new Set(this.positions.values());
    this.extraPositions = [...titles.keys()].filter((position) => !own.has(position));
    this.extraTitles = titles.filter((_, position) => !own.has(position));
  }

  /** A line as a header, split in the way that shows most of the columns; null if it shows few. */
  static of(line: string): Header | null {
    if (!/score|rewinds/i.test(line)) return null;
    const [best] = DELIMITERS.map(
      (delimiter) => new Header(splitCells(line, delimiter).cells, delimiter),
    ).sort((a, b) => a.missing.length - b.missing.length);
    return best && best.missing.length <= REQUIRED_COLUMNS.length / 2 ? best : null;
  }

  /** The required columns that it lacks. */
  get missing(): Column[] {
    return REQUIRED_COLUMNS.filter((column) => this.positions.get(column) === -1);
  }

  /** Whether a line's cells are this header over again, as in two files joined into one. */
  isRepeatedBy(cells: readonly string[]): boolean {
    const same = (title: string, position: number): boolean =>
      title.trim().toLowerCase() === cells[position]?.trim().toLowerCase();
    return cells.length === this.titles.length && this.titles.every(same);
  }

  /** A line's cell in one of the app's columns. */
  cell(cells: readonly string[], column: Column): string {
    return cells[this.positions.get(column) ?? -1]?.trim() ?? '';
  }

  /** What a line's cells hold, or the reason why they cannot be read. */
  read(cells: readonly string[], context?: RowContext): ScoreLine | string {
    const filled = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
    if (filled > this.titles.length) {
      return t('It has {cells} cells, and the header has {titles}.', {
        cells: filled,
        titles: this.titles.length,
      });
    }
    const dated = readRow((column) => this.cell(cells, column), context);
    if (typeof dated === 'string') return dated;
    const extras: string[] = [];
    for (const position of this.extraPositions) {
      if (position >= filled) break;
      extras.push(cells[position] ?? '');
    }
    return { row: dated.row, time: dated.time, extras };
  }
}
