import { joinCells } from './delimited';
import { Header, type ScoreLine } from './header';
import { readsAsRow, type ParsedScores } from './read-score-file';
import { BASE_COLUMNS, COLUMNS, rowCells, type Column } from './score-cells';

// Entries never change, so a table that is written again spells only its new rows.
const spellings = new WeakMap<ScoreLine, { columns: readonly Column[]; text: string }>();

/** A score file's text: the app's columns with tabs, then any others, and every line that it had. */
export function writeScoreFile({ title, extraTitles, lines }: ParsedScores): string {
  const hasIds = lines.some(
    (line) => typeof line !== 'string' && (line.row.roundId ?? line.row.owner),
  );
  const columns = hasIds ? COLUMNS : BASE_COLUMNS;
  const titles = [...columns, ...extraTitles];
  const header = new Header(titles, '\t');
  const texts = [
    ...title,
    joinCells(titles),
    ...lines.map((line) => (typeof line === 'string' ? line : spell(line, columns))),
  ];
  const isKept = (at: number): boolean =>
    at < title.length || typeof lines[at - title.length - 1] === 'string';
  // A line that made no sense under the old header must not pass for a score under the new one.
  const safe = texts.map((text, at) =>
    isKept(at) && readsAsRow(texts, at, header) ? `# ${text}` : text,
  );
  return `${safe.join('\n')}\n`;
}

function spell(entry: ScoreLine, columns: readonly Column[]): string {
  const known = spellings.get(entry);
  if (known?.columns === columns) return known.text;
  const text = joinCells([...rowCells(entry.row, columns), ...entry.extras]);
  spellings.set(entry, { columns, text });
  return text;
}
