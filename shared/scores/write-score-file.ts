import { joinCells, splitCells } from './delimited';
import { Header, type Entry } from './header';
import type { ScoreFile } from './read-score-file';
import { COLUMNS, rowCells } from './score-cells';

// Entries never change, so a table that is written again spells only its new rows.
const spellings = new WeakMap<Entry, string>();

/** A score file's text: the app's columns with tabs, then any others, and every line that it had. */
export function writeScoreFile({
  title,
  extraTitles,
  lines,
}: Pick<ScoreFile, 'title' | 'extraTitles' | 'lines'>): string {
  const titles = [...COLUMNS, ...extraTitles];
  const header = new Header(titles, '\t');
  // A line that made no sense under the old header must not pass for a score under the new one.
  const keep = (text: string): string =>
    typeof header.read(splitCells(text, '\t').cells) === 'string' ? text : `# ${text}`;
  const body = lines.map((line) => (typeof line === 'string' ? keep(line) : spell(line)));
  return [...title.map(keep), joinCells(titles), ...body, ''].join('\n');
}

function spell(entry: Entry): string {
  const text = spellings.get(entry) ?? joinCells([...rowCells(entry.row), ...entry.extras]);
  spellings.set(entry, text);
  return text;
}
