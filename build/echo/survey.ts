// One search of a board without pods tells how hard every place for them would be.
import { itemAt } from '../../shared/engine/item-at';
import { PLAIN_POD, type EchoLevel } from '../../shared/games/pod-chase/echo/level';
import { KeySet, TableFull } from '../../shared/games/pod-chase/echo/solver/key-set';
import { Lockstep } from '../../shared/games/pod-chase/echo/solver/lockstep';
import { modelOf, type Model, type Variant } from '../../shared/games/pod-chase/echo/solver/model';
import { ENDED, Moment } from '../../shared/games/pod-chase/echo/solver/moment';
import { stageOf } from '../../shared/games/pod-chase/echo/stage';
import type { BoardSquare } from '../../shared/games/pod-chase/square';

// The solver ends a loop when no pod is left, so there is one that nobody can reach.
const OUT_OF_REACH = { ...PLAIN_POD, id: 0, x: 0, y: 0 };

// A push counts as one change. An echo's push that its self never made is much more to think of.
// A push that follows a push is less, and so is a plate that goes down or up.
const BLIND_PUSH = 2;
const FURTHER_PUSH = 0.4;
const PLATE_CHANGE = 0.25;

/** What it takes to have selves on some squares at once, in the last loop. */
export interface Reach {
  /** The fewest turns. */
  turns: number;
  /** The least that has to change on the board on the way, in all the loops. */
  changes: number;
  /** In how many of the survey's moments it is so. */
  moments: number;
}

/** How many selves are to stand on how many squares at once, and under which rules. */
export interface Question {
  readonly selves: number;
  readonly squares: number;
  readonly variant?: Variant;
  /** A board that has more moments than this power of two is too open. */
  readonly mostMoments: number;
}

/** All that can be reached within a board's turns. */
export interface Survey {
  /** The squares that can be stood on. */
  readonly squares: readonly BoardSquare[];
  /** For each choice among those squares, as bits, what it takes to be there. */
  readonly reaches: ReadonlyMap<number, Reach>;
  /** How many moments there are in which a round could be won. */
  readonly moments: number;
}

/** Surveys a board. Null if it is too open. */
export function survey(board: EchoLevel, asked: Question): Survey | null {
  const model = modelOf({ ...stageOf([board]), pods: [OUT_OF_REACH] }, asked.variant);
  const surveyor = new Surveyor(model, asked);
  try {
    surveyor.explore([model.layouts.first]);
  } catch (error) {
    if (error instanceof TableFull) return null;
    throw error;
  }
  return { squares: model.grid.squares, reaches: surveyor.reaches, moments: surveyor.moments };
}

class Surveyor {
  readonly reaches = new Map<number, Reach>();
  moments = 0;
  private visited = 0;
  /** Each choice of selves to stand on the squares, as bits. */
  private readonly crews: number[];

  constructor(
    private readonly model: Model,
    private readonly asked: Question,
  ) {
    const crews = Array.from({ length: 1 << asked.selves }, (_, crew) => crew);
    this.crews = crews.filter((crew) => countOf(crew) === asked.squares);
  }

  /** Explores the rounds whose first loops begin in some layouts. */
  explore(layouts: readonly number[]): void {
    const { model } = this;
    if (layouts.length === this.asked.selves) {
      this.walk(layouts, (moment, turns, changes) => this.note(moment, turns, changes));
      return;
    }
    const successors = new Set(model.hasStones ? [] : [model.layouts.first]);
    if (model.hasStones) {
      this.walk(layouts, (moment) =>
        successors.add(model.layouts.successorOf(itemAt(moment.layouts, layouts.length - 1))),
      );
    }
    for (const next of successors) this.explore([...layouts, next]);
  }

  /** Visits each moment once, breadth first, with the least that changes on a quickest way to it. */
  private walk(
    layouts: readonly number[],
    visit: (moment: Moment, turns: number, changes: number) => void,
  ): void {
    const now = new Moment(layouts.length);
    const key = new Int32Array(now.width);
    const seen = new KeySet(now.width, this.asked.mostMoments);
    const [changes, justPushed] = [[0], [false]];
    let [current, layerEnd] = [0, 0];

    const keep = (next: Moment): void => {
      next.pack(key);
      const number = seen.add(key);
      if (number < layerEnd) return;
      const pushes = newLayouts(now, next) + BLIND_PUSH * this.blindPushes(now, next);
      const total =
        (changes[current] ?? 0) +
        pushes * (justPushed[current] ? FURTHER_PUSH : 1) +
        (this.powerAt(now) === this.powerAt(next) ? 0 : PLATE_CHANGE);
      if (number < changes.length && total >= (changes[number] ?? 0)) return;
      changes[number] = total;
      justPushed[number] = pushes > 0;
    };
    const last = layouts.length - 1;
    const mayEndEarly = this.asked.squares === 1 && layouts.length === this.asked.selves;
    const lockstep = new Lockstep(this.model, { layouts, given: [] }, (next) => {
      keep(next);
      // The last self may win before an earlier loop has left its stones where it must.
      if (!mayEndEarly || countOf(next.settled) === last) return;
      next.layouts[last] = ENDED;
      keep(next);
    });
    lockstep.first().pack(key);
    seen.add(key);

    for (let turns = 0; turns <= this.model.stage.ticks; turns++) {
      for (layerEnd = seen.size; current < layerEnd; current++) {
        if (++this.visited > this.asked.mostMoments) throw new TableFull();
        seen.read(current, key);
        now.unpack(key);
        visit(now, turns, changes[current] ?? 0);
        if (turns < this.model.stage.ticks) lockstep.branch(now, turns);
      }
    }
  }

  private note({ cells, layouts, settled }: Moment, turns: number, changes: number): void {
    const last = cells.length - 1;
    if (countOf(settled) < last) return;
    this.moments++;
    for (const crew of this.crews) {
      if (layouts[last] === ENDED && crew !== 1 << last) continue;
      let goal = 0;
      for (let self = 0; self < cells.length; self++) {
        if ((crew >> self) & 1) goal |= 1 << (cells[self] ?? 0);
      }
      const known = this.reaches.get(goal);
      if (known) {
        known.turns = Math.min(known.turns, turns);
        known.changes = Math.min(known.changes, changes);
        known.moments++;
      } else if (countOf(goal) === this.asked.squares) {
        this.reaches.set(goal, { turns, changes, moments: 1 });
      }
    }
  }

  /** How many echoes of the last loop walk into a crate where their own loop has none. */
  private blindPushes({ layouts }: Moment, { cells }: Moment): number {
    const last = layouts.length - 1;
    const meets = (loop: number, self: number): boolean =>
      layouts[loop] !== ENDED && this.model.layouts.hasCrate(layouts[loop] ?? 0, cells[self] ?? 0);
    let count = 0;
    for (let self = 0; self < last; self++) if (meets(last, self) && !meets(self, self)) count++;
    return count;
  }

  private powerAt({ cells, layouts }: Moment): number {
    let power = this.model.layouts.powerOf(layouts[layouts.length - 1] ?? 0);
    for (let self = 0; self < cells.length; self++) {
      power |= this.model.grid.plates[cells[self] ?? 0] ?? 0;
    }
    return power;
  }
}

/** How many different layouts the loops come to in a turn, where they do not stay as they were. */
function newLayouts(before: Moment, { layouts }: Moment): number {
  let count = 0;
  for (let loop = 0; loop < layouts.length; loop++) {
    const layout = layouts[loop];
    if (layout !== before.layouts[loop] && layout !== ENDED && layout !== layouts[loop + 1])
      count++;
  }
  return count;
}

function countOf(bits: number): number {
  let count = 0;
  for (let rest = bits; rest > 0; rest &= rest - 1) count++;
  return count;
}
