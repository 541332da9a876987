import { modeKey } from '../engine/game';
import { GAMES } from '../games/registry';
import { SEED_LIMIT } from '../replay/replay';
import { toPlayerName } from '../text/player-name';
import { printable } from '../text/printable';
import { readDate } from '../text/read-date';
import { t } from '../text/translate';
import { notWhole, quoted } from '../text/wording';
import { doubtfulMark, readWholeNumber, type DecimalMark } from './read-whole-number';
import type { ScoreRow } from './score-row';

/** The columns that a score file must have. */
export const REQUIRED_COLUMNS = ['game', 'mode', 'score', 'name', 'date', 'rewinds'] as const;

/** The columns that the app always writes, in order. */
export const BASE_COLUMNS = [...REQUIRED_COLUMNS, 'rules', 'seed', 'replay'] as const;

/** The same, and those that it writes once a row has an id. */
export const COLUMNS = [...BASE_COLUMNS, 'round_id', 'owner_id'] as const;

/** One of the app's own columns. */
export type Column = (typeof COLUMNS)[number];

/** A row, and when it was scored: in milliseconds since 1970, or null if its date is only text. */
export interface DatedRow {
  readonly row: ScoreRow;
  readonly time: number | null;
}

/** The columns that hold numbers. */
export const NUMBER_COLUMNS: readonly Column[] = ['score', 'rewinds', 'rules', 'seed'];

/** The rest of the file, as a row that is being read needs it. */
export interface RowContext {
  /** Asked only for a number that could be read two ways. */
  decimalMark(): DecimalMark | null;
  /** Hears of each cell that had to be guessed at or left out. */
  warn(doubt: string): void;
}

const ALONE: RowContext = { decimalMark: () => null, warn: () => undefined };

const KNOWN_MODES = new Set(GAMES.map(({ id }) => modeKey(id)));

// Apostrophes before the sign count too, so that a name that starts `'=` comes back whole.
const FORMULA = /^'*[=+\-@]/;

// No folder, drive, stream or dot file, and none of the names that are devices on Windows.
const PLAIN_FILE_NAME = /^(?!\.|(?:con|prn|aux|nul|com\d|lpt\d)\s*(?:\.|$))[^/\\:*?"<>|]{1,255}$/i;

/** The row that a line's cells hold, or the reason why they hold none. */
export function readRow(cell: (column: Column) => string, context = ALONE): DatedRow | string {
  const [game, mode] = [toId(cell('game')), toId(cell('mode'))];
  if (!KNOWN_MODES.has(modeKey({ game, mode }))) {
    return t('{mode} is not a known game and mode.', {
      mode: quoted(`${cell('game')} ${cell('mode')}`.trim()),
    });
  }
  const bad = (column: Column, min?: number, max?: number): string =>
    notWhole(column, cell(column), min, max);

  const whole = (column: Column): number | null => {
    const [value, mark] = [readWholeNumber(cell(column)), doubtfulMark(cell(column))];
    if (value === null || !mark) return value;
    if (context.decimalMark() === null) {
      context.warn(
        t('{text} in "{column}" was read as {value}, and could also be {other}.', {
          text: quoted(cell(column)),
          column,
          value,
          other: value / 1000,
        }),
      );
    }
    return context.decimalMark() === mark ? value / 1000 : value;
  };
  const optional = (column: Column, min: number, max: number): number | null => {
    if (cell(column) === '') return null;
    const value = whole(column);
    if (value !== null && value >= min && value <= max) return value;
    context.warn(`${bad(column, min, max)} ${t('The row is read without it.')}`);
    return null;
  };

  const score = whole('score');
  if (score === null) return bad('score');
  const rewinds = whole('rewinds');
  if (rewinds === null || rewinds < 0) return bad('rewinds', 0);
  const rules = optional('rules', 1, Infinity) ?? 1;
  const seed = optional('seed', 0, SEED_LIMIT);

  const name = toPlayerName(unguard(cell('name')));
  const dateText = unguard(printable(cell('date')).trim());
  const moment = readDate(dateText);
  const file = unguard(cell('replay'));
  const replay = PLAIN_FILE_NAME.test(file) && printable(file) === file ? file : null;
  const date = moment?.iso ?? dateText;
  const [roundId, owner] = [idIn(cell('round_id')), idIn(cell('owner_id'))];
  const ids = { ...(roundId && { roundId }), ...(owner && { owner }) };
  const row = { game, mode, score, name, date, rewinds, rules, seed, replay, ...ids };
  return { row, time: moment?.time ?? null };
}

/** A row's cells in some of the app's columns. */
export function rowCells(row: ScoreRow, columns: readonly Column[] = COLUMNS): string[] {
  const values = { ...row, round_id: row.roundId, owner_id: row.owner };
  return columns.map((column) => {
    const value = values[column] ?? '';
    return typeof value === 'string' && FORMULA.test(value) ? `'${value}` : String(value);
  });
}

function idIn(cell: string): string {
  return unguard(printable(cell)).toLowerCase();
}

function unguard(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

function toId(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}
