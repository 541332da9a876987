import Papa from 'papaparse';

/** What may stand between the cells of a line. */
export const DELIMITERS = ['\t', ',', ';', '|'] as const;

/** One of {@link DELIMITERS}. */
export type Delimiter = (typeof DELIMITERS)[number];

/** A line's cells. */
export interface Split {
  readonly cells: readonly string[];
  /** Whether a cell opens a quotation that never ends. It may go on in the next line. */
  readonly openQuote: boolean;
}

const parsers = new Map<Delimiter, Papa.Parser>();

/**
 * Splits one record. The file is split record by record, so that a stray quotation mark cannot
 * swallow the lines after it; where the quoting makes no sense, the marks are ordinary text.
 */
export function splitCells(record: string, delimiter: Delimiter): Split {
  const parser = parsers.get(delimiter) ?? new Papa.Parser({ delimiter, newline: '\n' });
  parsers.set(delimiter, parser);
  const { data, errors }: Papa.ParseResult<string[]> = parser.parse(record, 0, false);
  const [cells = []] = data;
  if (errors.length === 0 && data.length <= 1) return { cells, openQuote: false };
  const openQuote = errors.every(({ code }) => code === 'MissingQuotes');
  return { cells: record.split(delimiter), openQuote };
}

/** Cells as one record with tabs, quoted where they need it. */
export function joinCells(cells: readonly string[]): string {
  const plain = cells.every((cell) => !/["\t\n]/.test(cell));
  return plain ? cells.join('\t') : Papa.unparse([cells], { delimiter: '\t', newline: '\n' });
}
