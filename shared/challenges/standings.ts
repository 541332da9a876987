import { rulesKey } from '../engine/game';
import type { Definition } from '../engine/history/definition';
import type { RoundId } from '../engine/history/identity';
import { groupBy } from '../group-by';
import { boardOf, type BoardKind } from '../scores/score-row';
import { isUnnamed, nameKey } from '../text/player-name';

/** How an Echo level was won. */
export interface EchoWin {
  readonly selves: number;
  /** Those of all its selves together. */
  readonly turns: number;
}

/** What a round is ranked by: its win in an Echo mode, and else its score. */
export interface Outcome {
  readonly score: number;
  readonly win?: EchoWin;
}

/** A finished, ranked round, as a table needs it. Such a round has its mode's default options. */
export interface Contender extends Outcome {
  readonly definition: Omit<Definition, 'options'>;
  readonly id: RoundId | null;
  /** The same for every copy of its file, and for no other round. */
  readonly digest: string;
  /** The path that its file came under; empty if it was played here. */
  readonly fileName: string;
  readonly challenge: string | null;
  readonly attempt: number | null;
  /** Empty if its file names nobody. */
  readonly player: string;
  /** Stands in for a missing name: rounds with no name merge only if they agree in this. */
  readonly alias: string;
  readonly rewinds: number;
  /** Only if a program played it. */
  readonly program?: true;
}

/** Something with its place in a ranking. Equals share a rank. */
export type Ranked<Row> = Row & { readonly rank: number };

/** The best round of each player, for one definition and board. */
export interface StandingsTable<Row extends Contender = Contender> {
  readonly definition: Contender['definition'];
  readonly board: BoardKind;
  /** Best first. */
  readonly rows: readonly Ranked<Row>[];
}

/** The same for all rounds that can be ranked against each other. */
export function definitionKey({ definition }: Pick<Contender, 'definition'>): string {
  return JSON.stringify([rulesKey(definition.id), definition.seed, definition.content ?? []]);
}

/** The same for all of one player's rounds. A program is never the person whose name it has. */
export function playerKey({
  player,
  alias,
  program,
}: Pick<Contender, 'player' | 'alias' | 'program'>): string {
  const who = isUnnamed(player) ? `alias ${alias}` : `name ${nameKey(player)}`;
  return program ? `program ${who}` : who;
}

/** Below 0 if the first is better: a higher score, or fewer selves and then fewer turns. */
export function compareOutcomes(a: Outcome, b: Outcome): number {
  if (!a.win || !b.win) return b.score - a.score;
  return a.win.selves - b.win.selves || a.win.turns - b.win.turns;
}

/** Each player's best round among some rounds of one definition, best first. */
export function bestOfEach<Row extends Contender>(rounds: readonly Row[]): Row[] {
  return [...groupBy(rounds.toSorted(bestFirst), playerKey).values()].map(([best]) => best);
}

/** The tables of some rounds, in the order of their modes and seeds, with pure before rewound. */
export function rankAll<Row extends Contender>(
  rounds: readonly Row[],
  tries: 'all' | 'first',
): StandingsTable<Row>[] {
  const counted = rounds.filter(({ attempt }) => tries === 'all' || attempt === 1);
  return [...groupBy(counted, (round) => definitionKey(round) + boardOf(round.rewinds))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, table]) => ({
      definition: table[0].definition,
      board: boardOf(table[0].rewinds),
      rows: withRanks(bestOfEach(table), compareOutcomes),
    }));
}

/** Ranks rows that are in order already. */
export function withRanks<Row>(
  sorted: readonly Row[],
  compare: (a: Row, b: Row) => number,
): Ranked<Row>[] {
  let rank = 0;
  return sorted.map((row, index) => {
    const above = sorted[index - 1];
    if (above === undefined || compare(above, row) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}

// Of equal outcomes, the one that took fewer rewinds and then fewer tries comes first.
function bestFirst(a: Contender, b: Contender): number {
  const tries = ({ attempt }: Contender): number => attempt ?? Number.MAX_SAFE_INTEGER;
  return (
    compareOutcomes(a, b) ||
    a.rewinds - b.rewinds ||
    tries(a) - tries(b) ||
    a.player.localeCompare(b.player, 'en')
  );
}
