import { groupBy } from '../group-by';
import { definitionKey, playerKey, type Contender } from './standings';

/** Each set of different rounds that all claim to be one player's first try at one challenge. */
export function clashingFirstTries(rounds: readonly Contender[]): [Contender, ...Contender[]][] {
  const firsts = rounds.filter(({ attempt }) => attempt === 1);
  const claims = groupBy(firsts, (round) => definitionKey(round) + playerKey(round));
  return [...claims.values()].flatMap(([first, ...others]) => {
    const different: [Contender, ...Contender[]] = [first];
    for (const round of others) {
      if (!different.some((known) => isSameTry(known, round))) different.push(round);
    }
    return different.length > 1 ? [different] : [];
  });
}

// A try that is rewound after its end keeps its id, and ends a second time. One that was saved
// under two spellings of a name keeps its score too.
function isSameTry(a: Contender, b: Contender): boolean {
  const isSameRound = a.id !== null && a.id === b.id;
  return a.digest === b.digest || (isSameRound && (a.rewinds !== b.rewinds || a.score === b.score));
}
