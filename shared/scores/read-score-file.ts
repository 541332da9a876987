import { t } from '../text/translate';
import { oneOf } from '../text/wording';
import { splitCells } from './delimited';
import { Header, type ScoreLine } from './header';
import { decimalMarkOf, type DecimalMark } from './read-whole-number';
import { NUMBER_COLUMNS, REQUIRED_COLUMNS } from './score-cells';

// A note in an added column may run over several lines, but hardly more than this.
const LINES_IN_A_RECORD = 20;

const BLANK = /^[\s\p{Cc},;|"]*$/u;
const DELIMITER_HINT = /^"?sep=.?"?\s*$/i;

/** All that a score file holds, including what the app cannot read but must write back. */
export interface ParsedScores {
  /** The lines above the header. */
  readonly title: readonly string[];
  readonly extraTitles: readonly string[];
  /** In the file's order. A string is a line that could not be read. */
  readonly lines: readonly (ScoreLine | string)[];
  readonly warnings: readonly string[];
  /** Whether it has text, and no header to read that by. */
  readonly unreadable: boolean;
}

/** Reads a score file, however an editor or a spreadsheet left it. Never throws. */
export function readScoreFile(file: string): ParsedScores {
  const texts = file.split(/\r\n?|\n/);
  const headerIndex = texts.findIndex((text) => Header.of(text)?.missing.length === 0);
  const header = Header.of(texts[headerIndex] ?? '');
  if (!header) return file.includes('\0') ? notText() : withoutHeader(texts);

  const title: string[] = [];
  const lines: (ScoreLine | string)[] = [];
  const warnings: string[] = [];
  let settled: { mark: DecimalMark | null } | undefined;
  const decimalMark = (): DecimalMark | null =>
    (settled ??= { mark: decimalMarkOf(numbersIn(texts, header)) }).mark;
  for (let index = 0; index < texts.length;) {
    const first = index;
    const { text, cells, length } = recordAt(texts, first, header, headerIndex);
    index += length;
    if (BLANK.test(text) || DELIMITER_HINT.test(text) || header.isRepeatedBy(cells)) continue;

    // Sorting a sheet can leave rows above the header.
    const warn = (doubt: string): void =>
      void warnings.push(t('Line {line} of the score file: {doubt}', { line: first + 1, doubt }));
    const entry = header.read(cells, { decimalMark, warn });
    if (typeof entry !== 'string') {
      lines.push(entry);
      continue;
    }
    (first < headerIndex ? title : lines).push(text);
    const isTitle = first < headerIndex && cells.filter(Boolean).length < REQUIRED_COLUMNS.length;
    if (!isTitle)
      warnings.push(
        t('Skipped line {line} of the score file: {reason}', { line: first + 1, reason: entry }),
      );
  }
  return { title, extraTitles: header.extraTitles, lines, warnings, unreadable: false };
}

function numbersIn(texts: readonly string[], header: Header): string[] {
  return texts.flatMap((text) => {
    const { cells } = splitCells(text, header.delimiter);
    return NUMBER_COLUMNS.map((column) => header.cell(cells, column));
  });
}

/** Whether one of some lines would be read as a score, alone or with those that follow. */
export function readsAsRow(lines: readonly string[], at: number, header: Header): boolean {
  const texts = lines
    .slice(at, at + LINES_IN_A_RECORD)
    .join('\n')
    .split('\n');
  return typeof header.read(recordAt(texts, 0, header, -1).cells) !== 'string';
}

/** The record that starts at a line: that line alone, unless a quoted cell runs on. */
function recordAt(
  texts: readonly string[],
  first: number,
  header: Header,
  headerIndex: number,
): { text: string; cells: readonly string[]; length: number } {
  const line = texts[first] ?? '';
  const alone = splitCells(line, header.delimiter);
  let { quoting } = alone;
  for (let length = 2; quoting === 'open' && length <= LINES_IN_A_RECORD; length++) {
    const last = first + length - 1;
    const next = texts[last];
    if (next === undefined || first === headerIndex || last === headerIndex) break;
    if (typeof header.read(splitCells(next, header.delimiter).cells) !== 'string') break;
    const text = texts.slice(first, last + 1).join('\n');
    const joined = splitCells(text, header.delimiter);
    quoting = joined.quoting;
    if (quoting === 'sound' && typeof header.read(joined.cells) !== 'string') {
      return { text, cells: joined.cells, length };
    }
  }
  return { text: line, cells: alone.cells, length: 1 };
}

/** Every line is kept as a title, above the header that the next write adds. */
function notText(): ParsedScores {
  const warning = t(
    'The score file cannot be read: it is not text. Save a workbook as CSV instead.',
  );
  return { title: [], extraTitles: [], lines: [], warnings: [warning], unreadable: true };
}

function withoutHeader(texts: readonly string[]): ParsedScores {
  const title = texts.filter((text) => !BLANK.test(text));
  const unreadable = title.length > 0;
  const index = texts.findIndex((text) => Header.of(text) !== null);
  const nearest = Header.of(texts[index] ?? '');
  const cause = nearest
    ? t('The score file cannot be read: its header, in line {line}, has no column {columns}.', {
        line: index + 1,
        columns: oneOf(nearest.missing),
      })
    : t('The score file cannot be read: it has no header that names the columns {columns}.', {
        columns: REQUIRED_COLUMNS.join(', '),
      });
  const warnings = unreadable ? [cause] : [];
  return { title, extraTitles: [], lines: [], warnings, unreadable };
}
