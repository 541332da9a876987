import { rulesKey } from '../engine/game';
import type { ScoreLine } from './header';
import type { ParsedScores } from './read-score-file';
import { boardOf, type ScoreRow } from './score-row';

/**
 * Two score files as one, with the added columns of both. A round that has an id keeps one row on a
 * board, its better. Text that is no row is taken over unless `ours` has it.
 */
export function mergeScores(ours: ParsedScores, theirs: ParsedScores): ParsedScores {
  const extraTitles = [...ours.extraTitles];
  const columns: number[] = [];
  for (const title of theirs.extraTitles) {
    const at = extraTitles.findIndex((own, index) => own === title && !columns.includes(index));
    columns.push(at === -1 ? extraTitles.push(title) - 1 : at);
  }
  const rearranged = (line: ScoreLine): ScoreLine => {
    const extras = extraTitles.map((_, at) => line.extras[columns.indexOf(at)] ?? '');
    return { ...line, extras: extras.slice(0, extras.findLastIndex(Boolean) + 1) };
  };

  const texts = new Set([...ours.title, ...ours.lines.filter((line) => typeof line === 'string')]);
  const lines = [...ours.lines];
  const places = new Map(
    lines.flatMap((line, at) =>
      typeof line !== 'string' && line.row.roundId ? [[identityOf(line.row), at]] : [],
    ),
  );
  for (const line of theirs.lines) {
    if (typeof line === 'string') {
      if (!texts.has(line)) lines.push(line);
      continue;
    }
    const at = places.get(identityOf(line.row)) ?? lines.length;
    const held = lines[at];
    if (typeof held !== 'object' || held.row.score < line.row.score) lines[at] = rearranged(line);
  }
  const title = [...ours.title, ...theirs.title.filter((text) => !texts.has(text))];
  return { ...ours, title, extraTitles, lines };
}

/** Equal for two copies of one row, even if one has been renamed. */
export function copyKeyOf(row: ScoreRow): string {
  return `${identityOf(row)} ${row.score}`;
}

// Without an id a seed is not enough: two computers' players may have raced on it.
function identityOf(row: ScoreRow): string {
  const round = row.roundId ?? [row.seed, row.date, row.replay ?? row.name];
  return JSON.stringify([rulesKey(row), boardOf(row.rewinds), round]);
}
