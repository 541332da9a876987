// In each table the name comes last, where a wide or right-to-left script cannot upset the columns.

import type { LeagueReport } from '../../shared/challenges/league';
import type { StandingsTable } from '../../shared/challenges/standings';
import { subjectOf, type TableOfRounds } from '../../shared/challenges/standings-export';
import { printable } from '../../shared/text/printable';
import { inColumns } from './columns';

/** A table's mode, and its challenge or levels: `pod-chase classic "friday club"`. */
export function tableTitle(table: TableOfRounds): string {
  const { game, mode } = table.definition.id;
  return [game, mode, ...subjectOf(table).map((name) => `"${printable(name)}"`)].join(' ');
}

/** Tables as a terminal shows them. */
export function standingsText(tables: readonly StandingsTable[]): string {
  const texts = tables.map((table) => {
    const { definition, board, rows } = table;
    const lines = rows.map(({ rank, score, win, rewinds, attempt, fileName, player, program }) => [
      rank,
      ...(win ? [win.selves, win.turns] : [score]),
      rewinds,
      attempt ?? '',
      printable(fileName),
      program ? `${player} (program)`.trim() : player,
    ]);
    const outcome = rows[0]?.win ? ['selves', 'turns'] : ['score'];
    const titles = ['rank', ...outcome, 'rewinds', 'attempt', 'file', 'player'];
    const details = `${board} (rules ${definition.id.rules}, seed ${definition.seed})`;
    return `${tableTitle(table)}, ${details}\n${inColumns([titles, ...lines])}`;
  });
  return texts.join('\n') || 'No round has a place on a table.\n';
}

/** A league as a terminal shows it. */
export function leagueText({ challenges, rows }: LeagueReport): string {
  if (rows.length === 0) return 'No round counts in the league.\n';
  const titles = challenges.map(({ title }) => printable(title));
  return inColumns([
    ['rank', 'points', 'played', ...titles, 'player'],
    ...rows.map(({ rank, points, played, earned, player }) => [
      ...[rank, points, played, ...earned].map((figure) => figure ?? ''),
      player,
    ]),
  ]);
}
