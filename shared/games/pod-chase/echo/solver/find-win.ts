import type { Echo } from '../../../../engine/echo/loop-state';
import { itemAt } from '../../../../engine/item-at';
import type { BoardSquare } from '../../square';
import type { PodStage } from '../stage';
import type { PodWorld } from '../terrain';
import { TableFull } from './key-set';
import { modelOf, type Model, type Variant } from './model';
import { ENDED } from './moment';
import { MOST_MOMENTS, search } from './search';

/**
 * Each self's moves in a win, as in `E E wait N`; or `none` if there is no win; or `unknown` if the
 * search ran out of memory.
 */
export type Finding = readonly string[] | 'none' | 'unknown';

/** What a win must keep to. */
export interface Terms {
  /** Loops that have been played, and must stay as they are. */
  readonly echoes?: readonly Echo<BoardSquare, PodWorld>[];
  /** The squares of the next self so far, from the start on. */
  readonly trail?: readonly BoardSquare[];
  readonly variant?: Variant;
  /** A lower limit on memory than the usual one: a power of two. */
  readonly mostMoments?: number;
}

/** Looks for wins of one stage, by any number of selves. */
export class WinFinder {
  private readonly model: Model;
  private readonly given: number[][];
  /** The openings' layouts for one self more than there are echoes, then for two more, and so on. */
  private readonly openings: number[][][];

  constructor(
    stage: PodStage,
    private readonly terms: Terms = {},
  ) {
    const { echoes = [], trail = [] } = terms;
    const { grid, layouts } = (this.model = modelOf(stage, terms.variant));
    this.given = [...echoes.map(({ poses }) => poses), trail].map((squares) => {
      const cells = squares.map((square) => grid.cellOf(square));
      return cells.slice(1).map((cell, turn) => grid.moveBetween(itemAt(cells, turn), cell));
    });
    const first = layouts.successorOf(layouts.of(echoes.at(-1)?.left?.crates ?? stage.crates));
    this.openings = [[[...echoes.map(() => ENDED), first]]];
  }

  /** A win in the loop of so many selves, echoes included. It yields about every millisecond. */
  *find(selves: number): Generator<void, Finding> {
    const further = selves - (this.terms.echoes?.length ?? 0) - 1;
    if (further < 0 || selves < fewestConceivable(this.model.stage)) return 'none';
    try {
      while (this.openings.length <= further) this.openings.push(yield* this.nextOpenings());
      for (const layouts of itemAt(this.openings, further)) {
        const moves = yield* this.search(layouts);
        if (moves) return moves;
      }
      return 'none';
    } catch (error) {
      if (error instanceof TableFull) return 'unknown';
      throw error;
    }
  }

  // Loops are played side by side, so where each leaves its stones is guessed, and checked later.
  private *nextOpenings(): Generator<void, number[][]> {
    const { hasStones, layouts } = this.model;
    const openings: number[][] = [];
    for (const shorter of itemAt(this.openings, this.openings.length - 1)) {
      const successors = new Set(hasStones ? [] : [layouts.first]);
      if (hasStones) yield* this.search(shorter, successors);
      for (const layout of successors) openings.push([...shorter, layout]);
    }
    return openings;
  }

  private search(layouts: number[], successors?: Set<number>): Generator<void, string[] | null> {
    const { mostMoments = MOST_MOMENTS } = this.terms;
    return search(this.model, { layouts, given: this.given }, { mostMoments, successors });
  }
}

/** A win of a stage by so many selves. It yields about every millisecond. */
export function findWin(stage: PodStage, selves: number, terms?: Terms): Generator<void, Finding> {
  return new WinFinder(stage, terms).find(selves);
}

// Without nets, twins at rest each need a self on them in the same turn.
function fewestConceivable({ nets, pods }: PodStage): number {
  return nets ? 1 : pods.filter(({ kind, direction }) => kind === 'twin' && !direction).length;
}
