import { joinCells } from './delimited';
import { Header, type ScoreLine } from './header';
import { readsAsRow, type ParsedScores } from './read-score-file';
import { COLUMNS, rowCells } from './score-cells';

// Entries never change, so a table that is written again spells only its new rows.
const spellings = new WeakMap<ScoreLine, string>();

/** A score file's text: the app's columns with tabs, then any others, and every line that it had. */
export function writeScoreFile({
  title,
  extraTitles,
  lines,
}: Pick<ParsedScores, 'title' | 'extraTitles' | 'lines'>): string {
  const titles = [...COLUMNS, ...extraTitles];
  const header = new Header(titles, '\t');
  const texts = [
    ...title,
    joinCells(titles),
    ...lines.map((line) => (typeof line === 'string' ? line : spell(line))),
  ];
  const isKept = (at: number): boolean =>
    at < title.length || typeof lines[at - title.length - 1] === 'string';
  // A line that made no sense under the old header must not pass for a score under the new one.
  const safe = texts.map((text, at) =>
    isKept(at) && readsAsRow(texts, at, header) ? `# ${text}` : text,
  );
  return `${safe.join('\n')}\n`;
}

function spell(entry: ScoreLine): string {
  const text = spellings.get(entry) ?? joinCells([...rowCells(entry.row), ...entry.extras]);
  spellings.set(entry, text);
  return text;
}
