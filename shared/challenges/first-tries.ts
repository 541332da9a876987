import type { RoundId } from '../engine/history/identity';
import { groupBy } from '../group-by';
import { definitionKey, playerKey, type Contender } from './standings';

/** A round that can be told from its copies. */
export interface TracedContender extends Contender {
  readonly id: RoundId | null;
  /** The same for every copy of its file. */
  readonly digest: string;
}

/** Each set of different rounds that all claim to be one player's first try at one challenge. */
export function clashingFirstTries<Row extends TracedContender>(
  rounds: readonly Row[],
): [Row, ...Row[]][] {
  const firsts = rounds.filter(({ attempt }) => attempt === 1);
  const claims = groupBy(firsts, (round) => definitionKey(round) + playerKey(round));
  return [...claims.values()].flatMap(([first, ...others]) => {
    const different: [Row, ...Row[]] = [first];
    for (const round of others) {
      if (!different.some((known) => isSameTry(known, round))) different.push(round);
    }
    return different.length > 1 ? [different] : [];
  });
}

// A try that is rewound after its end keeps its id, and ends a second time. One that was saved
// under two spellings of a name keeps its score too.
function isSameTry(a: TracedContender, b: TracedContender): boolean {
  const isSameRound = a.id !== null && a.id === b.id;
  return a.digest === b.digest || (isSameRound && (a.rewinds !== b.rewinds || a.score === b.score));
}
