import { clashingFirstTries } from '../../shared/challenges/first-tries';
import { toCsv, toHtml } from '../../shared/challenges/handout';
import {
  countedOf,
  leagueTables,
  reportLeague,
  type LeagueRules,
} from '../../shared/challenges/league';
import { absentees, guests, respell } from '../../shared/challenges/roster';
import { definitionKey, rankAll, type Contender } from '../../shared/challenges/standings';
import * as exported from '../../shared/challenges/standings-export';
import { groupBy } from '../../shared/group-by';
import { printable } from '../../shared/text/printable';
import { readRosterFile, readRounds } from './read-hand-ins';
import { leagueText, standingsText, tableTitle } from './standings-text';
import type { Terminal } from './terminal';

/** The flags of the `standings` command. */
interface StandingsFlags extends LeagueRules {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly html?: boolean;
  readonly league?: boolean;
  readonly roster?: string;
}

/** `standings PATH...`: plays every replay, and prints their tables or the league of those. */
export async function standings(
  terminal: Terminal,
  paths: string[],
  flags: StandingsFlags,
): Promise<number> {
  const tell = (sentence: string): void => terminal.warn(`${printable(sentence)}\n`);
  const roster = flags.roster === undefined ? [] : readRosterFile(flags.roster, tell);
  const members = roster.map(([name]) => name);
  const { rounds: asSpelt, status } = await readRounds(paths, tell);
  const rounds = respell(asSpelt, roster);

  for (const clash of clashingFirstTries(rounds)) {
    const files = clash.map(({ fileName }) => fileName).join(', ');
    tell(`Warning: ${clash[0].player} has ${clash.length} different first tries: ${files}.`);
  }
  const shown = flags.league ? sortIntoLeague(rounds, tell) : rounds;
  if (members.length > 0) callTheRoll(members, shown, flags, tell);
  terminal.print(flags.league ? asLeague(shown, members, flags) : asTables(shown, flags));
  return status;
}

/** The rounds that stand on a league's tables. The others are named. */
function sortIntoLeague(rounds: Contender[], tell: (sentence: string) => void): Contender[] {
  const inLeague = new Set(leagueTables(rounds).flatMap((table) => table.rounds));
  for (const { fileName, program } of rounds.filter((round) => !inLeague.has(round))) {
    const why = program ? 'A program played it' : 'It names no challenge';
    tell(`${fileName}: ${why}, so it is not in the league.`);
  }
  return [...inLeague];
}

function callTheRoll(
  members: string[],
  rounds: Contender[],
  rules: LeagueRules,
  tell: (sentence: string) => void,
): void {
  for (const table of groupBy(rounds, definitionKey).values()) {
    const absent = absentees(members, countedOf(table, rules));
    const title = tableTitle({ definition: table[0].definition, rows: table });
    if (absent.length > 0) tell(`No round for ${title} from: ${absent.join(', ')}.`);
  }
  if (rounds.length === 0) tell(`No round from: ${members.join(', ')}.`);
  const others = guests(members, rounds);
  if (others.length > 0) tell(`Not on the roster: ${others.join(', ')}.`);
}

function asTables(rounds: Contender[], flags: StandingsFlags): string {
  const boards = rankAll(rounds, flags.firstTry ? 'first' : 'all');
  const tables = boards.filter(({ board }) => !flags.pure || board === 'pure');
  if (flags.json) return `${JSON.stringify(exported.standingsRecords(tables))}\n`;
  if (flags.csv) return toCsv(exported.standingsSheet(tables));
  return flags.html
    ? toHtml(exported.standingsHandout('Standings', tables))
    : standingsText(tables);
}

function asLeague(rounds: Contender[], members: string[], flags: StandingsFlags): string {
  const league = reportLeague(leagueTables(rounds), members, flags);
  if (flags.json) return `${JSON.stringify(exported.leagueRecords(league))}\n`;
  if (flags.csv) return toCsv(exported.leagueSheet(league, 'totals'));
  return flags.html ? toHtml(exported.leagueHandout('League', league)) : leagueText(league);
}
