// A handout is some tables of text and numbers, to be written as CSV or as a page that prints.

import Papa from 'papaparse';
import { printable } from '../text/printable';
import { currentCatalogue } from '../text/translate';

// A spreadsheet would run `=1+1`, and turn `007`, `3/4`, `May 4` or `true` into something else.
const NOT_PLAIN_TEXT =
  /^\s*(['=+\-@＝＋－＠]|[^\p{L}]*\d|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[\s\-/.]*\d)/iu;

// With more columns than this, a page prints on its side, and their titles stand upright.
const UPRIGHT_PAGE_COLUMNS = 9;

const STYLE = `
body { margin: 2rem auto; padding: 0 1rem; max-width: 46rem; font: 11pt/1.4 system-ui, sans-serif; color: #000; background: #fff }
h1 { font-size: 20pt; margin: 0; overflow-wrap: anywhere }
h2 { font-size: 13pt; margin: 1.5em 0 .4em; break-after: avoid }
table { width: 100%; margin: 1em 0; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25em .6em; border-bottom: 1px solid #bbb; text-align: start; vertical-align: bottom }
th { border-bottom: 2px solid #000 }
tr { break-inside: avoid }
.number { text-align: end }
.wide { max-width: 76rem; font-size: 8pt }
.wide th, .wide td { padding: .3em .35em; white-space: nowrap }
.wide th { white-space: normal }
.wide th.number bdi { display: inline-block; max-height: 11em; writing-mode: vertical-rl; text-align: end; overflow-wrap: anywhere }
@page { margin: 15mm }
@media print { body, .wide { margin: 0; padding: 0; max-width: none } }`;

/** Null is an empty cell. */
export type Cell = string | number | boolean | null;

/** One table of a handout. */
export interface HandoutTable {
  readonly heading?: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** What a page shows. */
export interface Handout {
  readonly title: string;
  readonly tables: readonly HandoutTable[];
  /** Sentences that stand below the tables. */
  readonly notes: readonly string[];
}

/** A table as CSV. Text that a spreadsheet would not leave as it is gets an apostrophe before it. */
export function toCsv({ columns, rows }: HandoutTable): string {
  const lines = [columns, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'string' ? printable(cell) : cell)),
  );
  return `${Papa.unparse(lines, { escapeFormulae: NOT_PLAIN_TEXT })}\r\n`;
}

/** A handout as one HTML page, with no script and nothing to fetch. */
export function toHtml({ title, tables, notes }: Handout): string {
  const isWide = tables.some(({ columns }) => columns.length > UPRIGHT_PAGE_COLUMNS);
  return `<!doctype html>
<html lang="${currentCatalogue().language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(title)}</title>
<style>${STYLE}${isWide ? '\n@page { size: landscape }' : ''}
</style>
</head>
<body${isWide ? ' class="wide"' : ''}>
<h1>${escaped(title)}</h1>
${[...tables.map(tableHtml), ...notes.map((note) => `<p>${escaped(note)}</p>`)].join('\n')}
</body>
</html>
`;
}

function tableHtml({ heading, columns, rows }: HandoutTable): string {
  const hasText = columns.map((_, index) => rows.some((row) => typeof row[index] === 'string'));
  const rowHtml = (tag: 'th' | 'td', row: readonly Cell[]): string => {
    const cells = row.map((cell, index) => {
      const text = escaped(String(cell ?? ''));
      return `<${tag}${hasText[index] ? '' : ' class="number"'}><bdi>${text}</bdi></${tag}>`;
    });
    return `<tr>${cells.join('')}</tr>`;
  };
  return [
    ...(heading ? [`<h2>${escaped(heading)}</h2>`] : []),
    `<table>\n<thead>${rowHtml('th', columns)}</thead>\n<tbody>`,
    ...rows.map((row) => rowHtml('td', row)),
    '</tbody>\n</table>',
  ].join('\n');
}

function escaped(text: string): string {
  return printable(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
