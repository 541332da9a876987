import { groupBy } from '../group-by';
import { boardOf } from '../scores/score-row';
import { absentees } from './roster';
import {
  bestOfEach,
  definitionKey,
  playerKey,
  withRanks,
  type Contender,
  type Outcome,
  type Ranked,
} from './standings';

/** What the best round on a table earns. */
const FULL_POINTS = 100;

/** Which rounds count. */
export interface LeagueRules {
  readonly firstTry?: boolean;
  readonly pure?: boolean;
}

/** One player's season. */
interface LeagueRow {
  /** Empty if the rounds name nobody. */
  readonly player: string;
  readonly points: number;
  /** On how many tables they have a round that counts. */
  readonly played: number;
  /** What they earned on each table, in the tables' order; null where they have no such round. */
  readonly earned: readonly (number | null)[];
}

/** One challenge of a league. */
interface LeagueTable {
  readonly title: string;
  /** From both boards. */
  readonly rounds: readonly Contender[];
}

/** How a league stands. */
export interface LeagueReport {
  readonly rules: LeagueRules;
  /** In the order of each row's `earned`, each with the members who have no round that counts. */
  readonly challenges: readonly { readonly title: string; readonly absent: readonly string[] }[];
  /** Best first. Equal totals share a rank. */
  readonly rows: readonly Ranked<LeagueRow>[];
}

/** Sorts people's rounds into the tables that name a challenge, in the order of those names. */
export function leagueTables(rounds: readonly Contender[]): LeagueTable[] {
  const people = rounds.filter(({ program }) => !program);
  return [...groupBy(people, definitionKey).values()]
    .flatMap((table) => {
      const title = table.find((round) => round.challenge !== null)?.challenge;
      return title ? [{ title, rounds: table }] : [];
    })
    .sort((a, b) => compareNames(a.title, b.title));
}

/** Orders names as people would: `week 2` comes before `week 10`. */
export function compareNames(a: string, b: string): number {
  return a.localeCompare(b, 'en', { numeric: true });
}

/** Those of some rounds that count. A program's never does. */
export function countedOf(rounds: readonly Contender[], rules: LeagueRules): Contender[] {
  return rounds.filter(
    ({ program, attempt, rewinds }) =>
      !program &&
      (!rules.firstTry || attempt === 1) &&
      (!rules.pure || boardOf(rewinds) === 'pure'),
  );
}

/** Adds up some tables. The window and the command line both take their figures from here. */
export function reportLeague(
  tables: readonly LeagueTable[],
  members: readonly string[],
  rules: LeagueRules,
): LeagueReport {
  const counted = tables.map(({ title, rounds }) => ({ title, rounds: countedOf(rounds, rules) }));
  return {
    rules,
    challenges: counted.map(({ title, rounds }) => ({ title, absent: absentees(members, rounds) })),
    rows: addUp(counted),
  };
}

function addUp(tables: readonly LeagueTable[]): Ranked<LeagueRow>[] {
  const results = tables.flatMap(({ rounds }, table) => {
    const bests = bestOfEach(rounds);
    return bests.map((round) => ({ round, table, points: pointsFor(round, bests[0] ?? round) }));
  });
  const rows = [...groupBy(results, ({ round }) => playerKey(round)).values()].map((own) => ({
    player: own[0].round.player,
    points: own.reduce((sum, { points }) => sum + points, 0),
    played: own.length,
    earned: tables.map((_, index) => own.find(({ table }) => table === index)?.points ?? null),
  }));
  const byPoints = (a: LeagueRow, b: LeagueRow): number => b.points - a.points;
  rows.sort((a, b) => byPoints(a, b) || compareNames(a.player, b.player));
  return withRanks(rows, byPoints);
}

function pointsFor(own: Outcome, best: Outcome): number {
  const [part, whole] =
    own.win && best.win ? [best.win.selves, own.win.selves] : [own.score, best.score];
  // Multiplying first keeps an exact half exact, and `round` takes it up.
  return whole > 0 ? Math.max(0, Math.round((FULL_POINTS * part) / whole)) : 0;
}
