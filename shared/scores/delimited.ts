import Papa from 'papaparse';

/** What may stand between the cells of a line. */
export const DELIMITERS = ['\t', ',', ';', '|'] as const;

/** One of {@link DELIMITERS}. */
export type Delimiter = (typeof DELIMITERS)[number];

/** A line's cells. */
interface Split {
  readonly cells: readonly string[];
  /** `open` when a quotation never ends, and so may go on in the next line. */
  readonly quoting: 'sound' | 'open' | 'broken';
}

/** Papa's own type for this gives `any`. */
interface RecordParser {
  parse(text: string, baseIndex: number, ignoreLastRow: boolean): Papa.ParseResult<string[]>;
}

const parsers = new Map<Delimiter, RecordParser>();

/**
 * Splits one record. The file is split record by record, so that a stray quotation mark cannot
 * swallow the lines after it; where the quoting is not sound, the marks are ordinary text.
 */
export function splitCells(record: string, delimiter: Delimiter): Split {
  const { data, errors } = parserFor(delimiter).parse(unpadded(record, delimiter), 0, false);
  const [cells = []] = data;
  if (errors.length === 0 && data.length <= 1) return { cells, quoting: 'sound' };
  const open = data.length === 1 && errors.every(({ code }) => code === 'MissingQuotes');
  return { cells: record.split(delimiter), quoting: open ? 'open' : 'broken' };
}

/** Cells as one record with tabs, quoted where they need it. */
export function joinCells(cells: readonly string[]): string {
  const plain = cells.every((cell) => !/["\t\n]/.test(cell));
  return plain ? cells.join('\t') : Papa.unparse([cells], { delimiter: '\t', newline: '\n' });
}

/** People type `a, "b"`, but Papa sees a quotation only at the very start of a cell. */
function unpadded(record: string, delimiter: Delimiter): string {
  if (!record.includes(' "')) return record;
  const cell = new RegExp(
    `(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")(?= *(?:[${delimiter}]|$))`,
    'g',
  );
  return record.replace(cell, '$1$2');
}

function parserFor(delimiter: Delimiter): RecordParser {
  const parser = parsers.get(delimiter) ?? new Papa.Parser({ delimiter, newline: '\n' });
  parsers.set(delimiter, parser);
  return parser;
}
