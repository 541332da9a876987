import { NO_PODS } from './flocks';
import { BLOCKED, Footing } from './footing';
import { MOVES, NOWHERE, WAIT } from './grid';
import type { Model } from './model';
import { ENDED, Moment } from './moment';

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
  /** The moment that {@link branch} has just come to. */
  readonly next: Moment;
  /** How many ways to play a turn have been tried. */
  tried = 0;
  private readonly selves: number;
  private readonly footing: Footing;
  /** Row `self` has each loop's layout before that self moves. */
  private readonly rows: Int32Array;
  private readonly powers: Int32Array;
  private readonly turn;
  private readonly givenTurns: number;
  private now: Moment;
  private tick = 0;
  private flown = NO_PODS;

  constructor(
    private readonly model: Model,
    private readonly opening: Opening,
    /** Called with each moment that a turn can lead to. */
    private readonly arrive: (next: Moment) => void,
  ) {
    const selves = (this.selves = opening.layouts.length);
    const { from, to } = (this.footing = new Footing(model, selves));
    this.now = this.next = new Moment(selves, to);
    this.rows = new Int32Array((selves + 1) * selves);
    this.powers = new Int32Array(selves);
    this.turn = { from, to, power: 0, layoutBefore: 0, layoutAfter: 0 };
    this.givenTurns = Math.max(0, ...opening.given.map(({ length }) => length));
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
    for (let self = 0; self < this.selves; self++) {
      const [cell, layout] = [now.cells[self] ?? 0, now.layouts[self] ?? ENDED];
      power |= grid.plates[cell] ?? 0;
      this.footing.from[self] = cell;
      this.rows[self] = this.turn.layoutBefore = layout;
      this.powers[self] = this.turn.power = layout === ENDED ? 0 : power | layouts.powerOf(layout);
    }
    this.now = now;
    this.tick = tick;
    this.flown = flocks.flown(now.flock, this.turn);
    this.choose(0);
  }

  private choose(self: number): void {
    if (self === this.selves) return this.finish();
    const isOver = this.rows[self * this.selves + self] === ENDED;
    const only = this.opening.given[self]?.[this.tick] ?? (isOver ? WAIT : undefined);
    for (let move = only ?? WAIT; move >= (only ?? 0); move--) {
      if (this.makes(self, move)) this.choose(self + 1);
    }
  }

  /** Makes a self's move in every loop that it is in, and says whether they can all bear it. */
  private makes(self: number, move: number): boolean {
    const { selves, rows, footing, model } = this;
    const cell = model.grid.next[(footing.from[self] ?? 0) * MOVES + move] ?? NOWHERE;
    if (cell === NOWHERE) return false;
    const [before, after] = [self * selves, (self + 1) * selves];
    const isTaken = footing.isTaken(self, cell);
    if (move !== WAIT && rows[before + self] !== ENDED && footing.isDark(self, cell)) return false;

    let ownPush = false;
    for (let loop = 0; loop < selves; loop++) {
      const layout = rows[before + loop] ?? ENDED;
      let result = layout;
      if (loop >= self && layout !== ENDED && (loop === self || model.stage.solid)) {
        result = footing.step(self, move, cell, layout, this.powers[loop] ?? 0);
        if (loop === self) ownPush = result !== layout && result !== BLOCKED;
        else if (model.variant === 'no-paradox' && result === BLOCKED) result = layout;
        else if (model.variant === 'same-pushes' && ownPush !== (result !== layout))
          result = BLOCKED;

        if (result === BLOCKED || isTaken) {
          const isBump = loop === self && move !== WAIT;
          if (isBump || ((this.now.settled >> loop) & 1) === 0) return false;
          result = ENDED;
        }
      }
      rows[after + loop] = result;
    }
    footing.to[self] = cell;
    return true;
  }

  private finish(): void {
    const { selves, now, next, footing } = this;
    const last = selves - 1;
    this.tried++;
    next.settled = 0;
    for (let loop = 0; loop < selves; loop++) {
      const moved = this.rows[selves * selves + loop] ?? ENDED;
      const layout = (next.layouts[loop] = moved === ENDED ? ENDED : footing.thaw(loop, moved));
      const stays = ((now.settled >> loop) & 1) === 1 && footing.to[loop] === footing.from[loop];
      if (loop < last && (stays || this.mayEnd(loop, layout, this.tick + 1)))
        next.settled |= 1 << loop;
    }
    this.turn.layoutAfter = next.layouts[last] ?? ENDED;
    next.flock = this.model.flocks.after(now.flock, this.flown, this.turn);
    if (next.flock === NO_PODS) next.layouts[last] = ENDED;
    next.clock = Math.min(this.tick + 1, this.givenTurns);
    this.arrive(next);
  }

  private mayEnd(loop: number, layout: number, tick: number): boolean {
    const { model, opening } = this;
    if (layout === ENDED) return true;
    if (tick < (opening.given[loop]?.length ?? 0)) return false;
    return !model.hasStones || model.layouts.successorOf(layout) === opening.layouts[loop + 1];
  }
}
