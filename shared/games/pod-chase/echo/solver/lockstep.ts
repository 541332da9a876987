import { NO_PODS } from './flocks';
import { BLOCKED, Footing } from './footing';
import { MOVES, NOWHERE, WAIT } from './grid';
import type { Model } from './model';
import { ENDED, Moment } from './moment';

const ANY = -1;

/** How the loops of one search begin. */
export interface Opening {
  /** Each loop's first layout, or `ENDED` for a loop that has been played. */
  readonly layouts: readonly number[];
  /** For the first few selves, the moves that they have made already. */
  readonly given: readonly (readonly number[])[];
}

/**
 * Plays all the loops of a round side by side, a turn at a time. A self's move is made in its own
 * loop and, as an echo's, in each later one. Pods affect nobody, so only the last loop has any.
 *
 * A loop may end early. That is never tried as a move: it is assumed afterwards, when the loop
 * would otherwise meet a paradox, if the loop is settled. Its self stands still from then on.
 */
export class Lockstep {
  /** How many ways to play a turn have been tried. */
  tried = 0;
  private readonly selves: number;
  private readonly footing: Footing;
  private readonly next: Moment;
  /** Row `self` has the layouts of that self's loop and the later ones, before it moves. */
  private readonly rows: Int32Array;
  private readonly powers: Int32Array;
  /** The move that each self must make in this turn, or `ANY`. */
  private readonly forced: Int32Array;
  private readonly givenTurns: Int32Array;
  private readonly turn;
  /** Of the moment that is being branched from. */
  private tick = 0;
  private settled = 0;
  private flock = NO_PODS;
  private flown = NO_PODS;

  constructor(
    private readonly model: Model,
    private readonly opening: Opening,
    /** Called with each moment that a turn can lead to. It must not keep the object. */
    private readonly arrive: (next: Moment) => void,
  ) {
    const selves = (this.selves = opening.layouts.length);
    const { from, to } = (this.footing = new Footing(model, selves));
    this.next = new Moment(selves, to);
    this.rows = new Int32Array((selves + 1) * selves);
    this.powers = new Int32Array(selves);
    this.forced = new Int32Array(selves);
    this.givenTurns = from.map((_, self) => opening.given[self]?.length ?? 0);
    this.turn = { from, to, power: 0, layoutBefore: 0, layoutAfter: 0 };
  }

  /** The moment at which every loop begins. */
  first(): Moment {
    const moment = new Moment(this.selves);
    moment.cells.fill(this.model.grid.start);
    moment.layouts.set(this.opening.layouts);
    moment.flock = this.model.flocks.first;
    for (let loop = 0; loop < this.selves - 1; loop++) {
      if (this.mayEnd(loop, moment.layouts[loop] ?? ENDED, 0)) moment.settled |= 1 << loop;
    }
    return moment;
  }

  /** Tries every way to play the turn that follows a moment, which is so many turns in. */
  branch(now: Moment, tick: number): void {
    const { grid, layouts, flocks } = this.model;
    let power = 0;
    this.next.clock = now.clock;
    for (let self = 0; self < this.selves; self++) {
      const cell = (this.footing.from[self] = now.cells[self] ?? 0);
      const layout = (this.rows[self] = this.turn.layoutBefore = now.layouts[self] ?? ENDED);
      power |= grid.plates[cell] ?? 0;
      this.powers[self] = this.turn.power = layout === ENDED ? 0 : power | layouts.powerOf(layout);
      const isGiven = tick < (this.givenTurns[self] ?? 0);
      this.forced[self] = isGiven ? (this.opening.given[self]?.[tick] ?? ANY) : ANY;
      if (isGiven) this.next.clock = tick + 1;
    }
    this.tick = tick;
    this.settled = now.settled;
    this.flock = now.flock;
    this.flown = flocks.flown(now.flock, this.turn);
    this.choose(0, 0);
  }

  /** Tries each move of a self, and for each of them all that the younger selves can do. */
  private choose(self: number, settled: number): void {
    const { selves, rows, footing } = this;
    const from = footing.from[self] ?? 0;
    const forced = this.forced[self] ?? ANY;
    const only = forced === ANY && rows[self * selves + self] === ENDED ? WAIT : forced;
    for (let move = WAIT; move >= 0; move--) {
      const cell = this.model.grid.next[from * MOVES + move] ?? NOWHERE;
      if (cell === NOWHERE || (only !== ANY && move !== only)) continue;
      if (!this.makes(self, move, cell)) continue;

      // This self is the youngest in its own loop, so that loop's turn is complete.
      footing.to[self] = cell;
      const moved = rows[(self + 1) * selves + self] ?? ENDED;
      const layout = moved === ENDED ? ENDED : footing.thaw(self, moved);
      this.next.layouts[self] = layout;
      if (self === selves - 1) this.finish(layout, settled);
      else {
        const stays = move === WAIT && ((this.settled >> self) & 1) === 1;
        const settles = stays || this.mayEnd(self, layout, this.tick + 1);
        this.choose(self + 1, settles ? settled | (1 << self) : settled);
      }
    }
  }

  /** Makes a self's move in every loop that it is in, and says whether they can all bear it. */
  private makes(self: number, move: number, cell: number): boolean {
    const { selves, rows, footing, powers } = this;
    const { variant, stage } = this.model;
    const row = self * selves;
    const isTaken = stage.solid && footing.isTaken(self, cell);
    const isLive = move !== WAIT && rows[row + self] !== ENDED;
    if (isLive && (isTaken || footing.isDark(self, cell))) return false;

    let ownPush = false;
    for (let loop = self; loop < selves; loop++) {
      const layout = rows[row + loop] ?? ENDED;
      let result = layout;
      if (layout !== ENDED && (loop === self || stage.solid)) {
        result = footing.step(self, move, cell, layout, powers[loop] ?? 0);
        if (loop === self) {
          if (isLive && result === BLOCKED) return false;
          ownPush = result !== layout && result !== BLOCKED;
        } else if (variant === 'no-paradox' && result === BLOCKED) result = layout;
        else if (variant === 'same-pushes' && ownPush !== (result !== layout)) result = BLOCKED;

        if (result === BLOCKED || isTaken) {
          if (((this.settled >> loop) & 1) === 0) return false;
          result = ENDED;
        }
      }
      rows[row + selves + loop] = result;
    }
    return true;
  }

  private finish(layout: number, settled: number): void {
    const { next } = this;
    this.tried++;
    this.turn.layoutAfter = layout;
    next.settled = settled;
    next.flock = this.model.flocks.after(this.flock, this.flown, this.turn);
    if (next.flock === NO_PODS) next.layouts[this.selves - 1] = ENDED;
    this.arrive(next);
  }

  private mayEnd(loop: number, layout: number, tick: number): boolean {
    const { model, opening } = this;
    if (layout === ENDED) return true;
    if (tick < (this.givenTurns[loop] ?? 0)) return false;
    return !model.hasStones || model.layouts.successorOf(layout) === opening.layouts[loop + 1];
  }
}
