import type { Definition } from '../engine/history/definition';
import { rulesKey } from '../engine/game';
import type { ReplaySummary } from '../replay/replay';
import { boardOf, type BoardKind } from '../scores/score-row';
import { isUnnamed, nameKey } from '../text/player-name';

/** A finished, ranked round, as a table needs it. Such a round has its mode's default options. */
export interface Contender {
  readonly definition: Omit<Definition, 'options'>;
  readonly challenge: string | null;
  readonly attempt: number | null;
  /** Empty if its file names nobody. */
  readonly player: string;
  /** Stands in for a missing name: rounds with no name merge only if they agree in this. */
  readonly alias: string;
  readonly score: number;
  readonly rewinds: number;
}

/** The best round of each player, for one definition and board. */
export interface StandingsTable<Row extends Contender = Contender> {
  readonly definition: Contender['definition'];
  readonly board: BoardKind;
  /** Best first. Equal scores share a rank. */
  readonly rows: readonly (Row & { readonly rank: number })[];
}

/** A judged replay as a contender. */
export function toContender(
  replay: Omit<ReplaySummary, 'definition'> & Pick<Contender, 'definition' | 'score'>,
  alias: string,
): Contender {
  const { definition, challenge, player, score, rewinds } = replay;
  const { id, seed, content } = definition;
  const [name, attempt] = [challenge?.name ?? null, challenge?.attempt ?? null];
  return {
    definition: { id, seed, content },
    challenge: name,
    attempt,
    player,
    alias,
    score,
    rewinds,
  };
}

/** Ranks rounds as they come, and remembers only those that have a row. */
export class Standings<Row extends Contender = Contender> {
  private readonly bests = new Map<string, Map<string, Row>>();

  constructor(private readonly tries: 'all' | 'first') {}

  /** Gives a round its player's row, unless they have a better one. */
  enter(row: Row): void {
    if (this.tries === 'first' && row.attempt !== 1) return;
    const { id, seed, content = [] } = row.definition;
    const tableKey = JSON.stringify([rulesKey(id), seed, content, boardOf(row.rewinds)]);
    const table = this.bests.get(tableKey) ?? new Map<string, Row>();
    const playerKey = isUnnamed(row.player) ? `alias ${row.alias}` : `name ${nameKey(row.player)}`;
    const held = table.get(playerKey);
    if (!held || byMerit(row, held) < 0) table.set(playerKey, row);
    this.bests.set(tableKey, table);
  }

  /** The tables, in the order of their modes and seeds, with pure before rewound. */
  tables(): StandingsTable<Row>[] {
    return [...this.bests]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([, table]) => {
        const rows = withRanks([...table.values()].sort(byMerit));
        const [best] = rows;
        return best ? [{ definition: best.definition, board: boardOf(best.rewinds), rows }] : [];
      });
  }
}

/** The tables of some rounds that are all at hand. */
export function rankAll<Row extends Contender>(
  rows: readonly Row[],
  tries: 'all' | 'first',
): StandingsTable<Row>[] {
  const standings = new Standings<Row>(tries);
  for (const row of rows) standings.enter(row);
  return standings.tables();
}

// Of equal scores, the one that took fewer rewinds and then fewer tries comes first.
function byMerit(a: Contender, b: Contender): number {
  const tries = ({ attempt }: Contender): number => attempt ?? Number.MAX_SAFE_INTEGER;
  return (
    b.score - a.score ||
    a.rewinds - b.rewinds ||
    tries(a) - tries(b) ||
    a.player.localeCompare(b.player, 'en')
  );
}

function withRanks<Row extends Contender>(sorted: readonly Row[]): (Row & { rank: number })[] {
  let rank = 0;
  return sorted.map((row, index) => {
    if (row.score !== sorted[index - 1]?.score) rank = index + 1;
    return { ...row, rank };
  });
}
