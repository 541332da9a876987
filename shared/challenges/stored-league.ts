import { challengeKey, type Challenge } from '../engine/history/challenge';
import { groupBy } from '../group-by';
import { nameKey } from '../text/player-name';
import { compareNames, reportLeague, type LeagueReport } from './league';
import { guests, respell, type Spellings } from './roster';
import { definitionKey, type Contender } from './standings';

/** A named set of challenges, as the window keeps it. Each edit gives a new one. */
export interface League {
  readonly id: string;
  readonly name: string;
  readonly challenges: readonly Challenge[];
  /** The names on its roster; none if it has no roster. */
  readonly members: readonly string[];
  /** The people, members or not, whose name is to be spelt in a certain way or in several. */
  readonly spellings: readonly Spellings[];
  readonly firstTry: boolean;
  readonly pure: boolean;
}

/** How a league stands, given the rounds of each of its challenges. */
export function standingOf(
  league: League,
  rounds: readonly (readonly Contender[])[],
): LeagueReport {
  const tables = league.challenges.flatMap(({ name: title }, index) => {
    const people = respell(rounds[index] ?? [], league.spellings).filter(({ program }) => !program);
    // Rounds under two versions of the rules make two tables.
    const versions = [...groupBy(people, definitionKey).values()];
    return (versions.length > 0 ? versions : [[]]).map((each) => ({ title, rounds: each }));
  });
  const everyone = guests(
    [],
    tables.flatMap((table) => table.rounds),
  ).sort(compareNames);
  return reportLeague(tables, league.members.length > 0 ? league.members : everyone, league);
}

/** A league with no name and nothing in it. */
export function blankLeague(id: string): League {
  return { id, name: '', challenges: [], members: [], spellings: [], firstTry: false, pure: false };
}

/** Some challenges as a league holds them: each once, in the order of their names. */
export function inOrder(challenges: readonly Challenge[]): Challenge[] {
  const once = new Map(challenges.map((challenge) => [challengeKey(challenge), challenge]));
  return [...once.values()].sort((a, b) => compareNames(a.name, b.name));
}

/** With this roster in place of its own. Spellings that were merged stay merged, unless it parts them. */
export function withRoster(league: League, roster: readonly Spellings[]): League {
  const lineOf = new Map(roster.flatMap((line) => line.map((name) => [nameKey(name), line])));
  const homeOf = (names: Spellings): Spellings | undefined =>
    names.map((name) => lineOf.get(nameKey(name))).find(Boolean);
  const homes = league.spellings.map((names) => ({ names, home: homeOf(names) }));
  const members = roster.map((line): Spellings => {
    const earlier = homes.flatMap(({ names, home }) => (home === line ? names : []));
    return [...line, ...earlier.filter((name) => !lineOf.has(nameKey(name)))];
  });
  const others = homes.flatMap(({ names, home }) => (home ? [] : [names]));
  return { ...league, members: roster.map(([name]) => name), spellings: [...members, ...others] };
}

/** With one name, and all its spellings, counted as another. */
export function withMerged(league: League, name: string, into: string): League {
  const spellingsOf = (each: string): Spellings =>
    league.spellings.find(([first]) => isSame(first, each)) ?? [each];
  const others = league.spellings.filter(([first]) => !isSame(first, name) && !isSame(first, into));
  const members = league.members.map((member) => (isSame(member, name) ? into : member));
  return {
    ...league,
    members: [...new Set(members)],
    spellings: [...others, [...spellingsOf(into), ...spellingsOf(name)]],
  };
}

/** With a spelling counted as a player of its own again. */
export function withSeparated(league: League, spelling: string): League {
  const spellings = league.spellings.map(([first, ...others]): Spellings => [
    first,
    ...others.filter((each) => !isSame(each, spelling)),
  ]);
  return { ...league, spellings };
}

function isSame(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}
