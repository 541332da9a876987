import { isUnnamed, nameKey } from '../text/player-name';
import { playerKey, type Contender } from './standings';

/** One person's name, followed by its other spellings. */
export type Spellings = readonly [name: string, ...others: string[]];

/** Rounds under their players' first spellings. */
export function respell<Row extends Contender>(
  rounds: readonly Row[],
  people: readonly Spellings[],
): Row[] {
  const names = new Map(people.flatMap((all) => all.map((each) => [nameKey(each), all[0]])));
  return rounds.map((round) => ({
    ...round,
    player: names.get(nameKey(round.player)) ?? round.player,
  }));
}

/** The members who have none of some rounds. A program hands in for nobody. */
export function absentees(members: readonly string[], rounds: readonly Contender[]): string[] {
  const present = new Set(rounds.map(playerKey));
  return members.filter((player) => !present.has(playerKey({ player, alias: '' })));
}

/** The names on people's rounds that are no member's, each once. */
export function guests(members: readonly string[], rounds: readonly Contender[]): string[] {
  const known = new Set(members.map(nameKey));
  const others = rounds.filter(
    ({ player, program }) => !program && !isUnnamed(player) && !known.has(nameKey(player)),
  );
  return [...new Map(others.map(({ player }) => [nameKey(player), player])).values()];
}
