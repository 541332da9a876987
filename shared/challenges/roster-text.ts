import { messageOf, Refusal } from '../refusal';
import { splitCells, type Delimiter } from '../scores/delimited';
import type { DecodeText } from '../text/decoded-text';
import { isUnnamed, nameKey, toPlayerName } from '../text/player-name';
import { t } from '../text/translate';
import { quoted } from '../text/wording';
import type { Spellings } from './roster';

/** No larger roster is read. */
export const ROSTER_LIMIT_BYTES = 1024 * 1024;

/** How many names a roster may have, with all their spellings. */
const ROSTER_NAME_LIMIT = 10_000;

// In a tie the comma loses, as a file with tabs or semicolons leaves a comma in a name unquoted.
const DELIMITERS: readonly Delimiter[] = ['\t', ';', ','];
const QUOTATION = /"[^"\r\n]*"/g;
const DELIMITER_HINT = /^sep=.$/i;
const TITLE_LINES = 8;
const NAME_HEADING = /^(first|full|player|member|pupil|student)?\s*names?$/i;
// These count only at the start of a row. Further along, such a word may be somebody's role.
const GROUP_HEADING = /^(players|(member|pupil|student)s?)$/i;

/** The members in a roster's file, with what its reader had to guess at. */
export interface RosterReading {
  readonly members: readonly Spellings[];
  readonly warnings: readonly string[];
}

/** Reads a roster's file. A refusal names the file, as does each warning. */
export function decodeRoster(
  bytes: Uint8Array,
  fileName: string,
  decodeText: DecodeText,
): RosterReading {
  try {
    checkSize(bytes.length);
    const { text, warnings } = decodeText(bytes);
    const members = readRoster(text);
    if (members.length === 0) throw new Refusal(t('The roster has no names.'));
    return { members, warnings: warnings.map((warning) => `${fileName}: ${warning}`) };
  } catch (error) {
    throw new Refusal(`${fileName}: ${messageOf(error)}`);
  }
}

/** The members in a roster's text: one on a line, with any other spellings in the next cells. */
export function readRoster(text: string): Spellings[] {
  checkSize(text.length);
  if (text.includes('\0')) {
    throw new Refusal(
      t('This is not a list of names. Save the spreadsheet as CSV, and open that.'),
    );
  }
  const lines = text.split(/\r\n?|\n/).map((line) => (DELIMITER_HINT.test(line) ? '' : line));
  const delimiter = delimiterOf(lines);
  const rows = lines.map((line, index) => cellsIn(line, index, delimiter));
  const heading = findHeading(rows);
  const members: Spellings[] = [];
  const lineOf = new Map<string, number>();

  for (const [index, cells] of rows.entries()) {
    const names = namesIn(cells, heading.column);
    const [name, ...others] = names;
    // What stands above a row of headings is the sheet's title.
    if (name === undefined || index <= heading.row) continue;
    const earlier = new Set(names.map((each) => lineOf.get(nameKey(each))));
    const repeated = names.find((each) => lineOf.has(nameKey(each)));
    // A line that only repeats another is harmless. Any other could be one person or two.
    if (repeated !== undefined && earlier.size === 1) continue;
    if (repeated !== undefined) {
      const first = lineOf.get(nameKey(repeated)) ?? 0;
      throw new Refusal(
        t(
          'The name {name} is on lines {first} and {second}. Give each person one line: the name, and then any other spellings of that name.',
          { name: quoted(repeated), first, second: index + 1 },
        ),
      );
    }
    members.push([name, ...others]);
    for (const each of names) lineOf.set(nameKey(each), index + 1);
    if (lineOf.size > ROSTER_NAME_LIMIT) {
      throw new Refusal(
        t('A roster may have at most {limit, number} names.', { limit: ROSTER_NAME_LIMIT }),
      );
    }
  }
  return members;
}

/** Members as text that {@link readRoster} reads back. */
export function writeRoster(members: readonly Spellings[]): string {
  const cellOf = (name: string): string =>
    /[,;"]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
  return members.map((names) => names.map(cellOf).join(', ')).join('\n');
}

function checkSize(bytes: number): void {
  if (bytes > ROSTER_LIMIT_BYTES) throw new Refusal(t('A roster may have at most 1 MB.'));
}

/** The delimiter that the most lines have outside quotation marks. */
function delimiterOf(lines: readonly string[]): Delimiter {
  const unquoted = lines.map((line) => line.replace(QUOTATION, ''));
  const linesWith = (sign: Delimiter): number =>
    unquoted.filter((line) => line.includes(sign)).length;
  return DELIMITERS.reduce((best, sign) => (linesWith(sign) > linesWith(best) ? sign : best));
}

/** The row of headings, or -1 if there is none, and the column that it gives to the names. */
function findHeading(rows: readonly (readonly string[])[]): { row: number; column: number } {
  for (const [row, cells] of rows.slice(0, TITLE_LINES).entries()) {
    const column = cells.findIndex((cell) => NAME_HEADING.test(cell));
    if (column >= 0) return { row, column };
    if (GROUP_HEADING.test(cells.find((cell) => cell !== '') ?? '')) return { row, column: 0 };
  }
  return { row: -1, column: 0 };
}

/** The names in a row, starting with the one in `column`. */
function namesIn(cells: readonly string[], column: number): string[] {
  return [...cells.slice(column), ...cells.slice(0, column)].filter((name) => !isUnnamed(name));
}

function cellsIn(line: string, index: number, delimiter: Delimiter): string[] {
  if (line === '') return [];
  const { cells, quoting } = splitCells(line, delimiter);
  if (quoting === 'open') {
    throw new Refusal(
      t('A quotation mark on line {line} is not closed on that line.', { line: index + 1 }),
    );
  }
  return cells.map((cell) => toPlayerName(cell, ''));
}
