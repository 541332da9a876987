// Tables and leagues as programs read them, and as people are handed them.

import { isEcho } from '../engine/mode-kind';
import { findGame } from '../games/registry';
import { t } from '../text/translate';
import type { Cell, Handout, HandoutTable } from './handout';
import type { LeagueReport } from './league';
import type { Contender, StandingsTable } from './standings';

const FIELDS = 'game mode rules seed challenge board rank player score rewinds attempt file';
const OPTIONAL_FIELDS = ['selves', 'turns', 'program'];
const LEAGUE_FIELDS = ['rank', 'player', 'points', 'played'];

/** Some rounds of one definition, ranked or not. */
export type TableOfRounds = Pick<Contender, 'definition'> & { readonly rows: readonly Contender[] };

/** One row, as programs read it. */
type Fields = Readonly<Record<string, Cell>>;

/** Tables as one list of flat rows, with null for what a file does not say. */
export function standingsRecords(tables: readonly StandingsTable[]): Fields[] {
  return tables.flatMap(({ definition: { id, seed }, board, rows }) =>
    rows.map(({ challenge, rank, player, score, rewinds, attempt, fileName, win, program }) => ({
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
      ...win,
      ...(program && { program }),
    })),
  );
}

/** The same for a spreadsheet. A field that only some rows have is a column only if one does. */
export function standingsSheet(tables: readonly StandingsTable[]): HandoutTable {
  const records = standingsRecords(tables);
  const used = OPTIONAL_FIELDS.filter((field) => records.some((record) => field in record));
  return sheetOf([...FIELDS.split(' '), ...used], records);
}

/** A league as flat rows. */
export function leagueRecords({ rows }: LeagueReport): Fields[] {
  return rows.map(({ rank, player, points, played }) => ({
    rank,
    player: player || null,
    points,
    played,
  }));
}

/** The same for a spreadsheet, maybe with a further column for each challenge. */
export function leagueSheet(
  league: LeagueReport,
  detail: 'totals' | 'with-challenges',
): HandoutTable {
  const { columns, rows } = sheetOf(LEAGUE_FIELDS, leagueRecords(league));
  if (detail === 'totals') return { columns, rows };
  return {
    columns: [...columns, ...league.challenges.map(({ title }) => title)],
    rows: rows.map((row, index) => [...row, ...(league.rows[index]?.earned ?? [])]),
  };
}

/** A league's table as people read it, with a column for each challenge. */
function leagueColumns({ challenges, rows }: LeagueReport): HandoutTable {
  return {
    columns: [
      t('Rank'),
      t('Player'),
      t('Points'),
      t('Played'),
      ...challenges.map(({ title }) => title),
    ],
    rows: rows.map((row) => [row.rank, nameOf(row), row.points, row.played, ...row.earned]),
  };
}

/** A league's page. */
export function leagueHandout(title: string, league: LeagueReport): Handout {
  const late = league.challenges.filter(({ absent }) => absent.length > 0);
  return {
    title,
    tables: [leagueColumns(league)],
    notes: [
      t(
        'The best round of each challenge earns 100 points, and the others earn their share of that.',
      ),
      ...(league.rules.firstTry ? [t('Only first tries count.')] : []),
      ...(league.rules.pure ? [t('Only scores made without rewinding count.')] : []),
      ...late.map(({ title, absent }) =>
        t('Not handed in for {title}: {names}.', { title, names: absent.join(', ') }),
      ),
    ],
  };
}

/** The page of some tables. */
export function standingsHandout(title: string, tables: readonly StandingsTable[]): Handout {
  return { title, tables: tables.map(standingsColumns), notes: [] };
}

/** What a table's rounds were played on: its challenge's name or else its levels', if it has any. */
export function subjectOf({ definition, rows }: TableOfRounds): string[] {
  const challenge = rows.find((row) => row.challenge !== null)?.challenge;
  return challenge ? [challenge] : (definition.content ?? []).map(({ name }) => name);
}

function standingsColumns(table: StandingsTable): HandoutTable {
  const { definition, board, rows } = table;
  const game = findGame(definition.id);
  const subject = [t(game?.title ?? definition.id.game), ...subjectOf(table)].join(' · ');
  return {
    heading: `${subject} · ${board === 'pure' ? t('Pure') : t('Rewound')}`,
    columns: [
      t('Rank'),
      t('Player'),
      ...(isEcho(game) ? [t('Selves'), t('Turns')] : [t('Score')]),
      t('Try'),
    ],
    rows: rows.map((row) => [
      row.rank,
      nameOf(row),
      ...(row.win ? [row.win.selves, row.win.turns] : [row.score]),
      row.attempt,
    ]),
  };
}

function nameOf({ player, program }: Pick<Contender, 'player' | 'program'>): string {
  const name = player || t('No name');
  return program ? t('{player} (program)', { player: name }) : name;
}

function sheetOf(columns: readonly string[], records: readonly Fields[]): HandoutTable {
  return { columns, rows: records.map((record) => columns.map((field) => record[field] ?? null)) };
}
