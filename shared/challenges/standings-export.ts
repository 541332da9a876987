import Papa from 'papaparse';
import { printable } from '../text/printable';
import type { Contender, StandingsTable } from './standings';

const FIELDS = [
  'game',
  'mode',
  'rules',
  'seed',
  'challenge',
  'board',
  'rank',
  'player',
  'score',
  'rewinds',
  'attempt',
  'file',
] as const;

// A spreadsheet would run `=1+1`, and turn `007`, `3/4`, `May 4` or `true` into something else.
const NOT_PLAIN_TEXT =
  /^\s*(['=+\-@＝＋－＠]|[^\p{L}]*\d|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[\s\-/.]*\d)/iu;

/** One row of a table, as programs read it. */
type StandingsRecord = Record<(typeof FIELDS)[number], string | number | null>;

/** Tables whose rows name their files. */
export type FiledTables = readonly StandingsTable<Contender & { readonly fileName: string }>[];

/** Tables as one list of flat rows, with null for what a file does not say. */
export function toRecords(tables: FiledTables): StandingsRecord[] {
  return tables.flatMap(({ definition: { id, seed }, board, rows }) =>
    rows.map(({ challenge, rank, player, score, rewinds, attempt, fileName }) => ({
      game: id.game,
      mode: id.mode,
      rules: id.rules,
      seed,
      challenge,
      board,
      rank,
      player: player || null,
      score,
      rewinds,
      attempt,
      file: fileName || null,
    })),
  );
}

/** The same as CSV. Text that a spreadsheet would not leave as it is gets an apostrophe before it. */
export function toCsv(tables: FiledTables): string {
  const rows = toRecords(tables).map((record) => FIELDS.map((field) => toCell(record[field])));
  return `${Papa.unparse([[...FIELDS], ...rows], { escapeFormulae: NOT_PLAIN_TEXT })}\r\n`;
}

function toCell(value: string | number | null): string | number | null {
  return typeof value === 'string' ? printable(value) : value;
}
