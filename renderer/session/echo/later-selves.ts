import { laterLoops } from '../../../shared/engine/echo/later-loops';
import { moveDrop } from '../../../shared/engine/echo/move-drop';
import {
  loopsAtEnd,
  stageStart,
  type RecordedLoop,
} from '../../../shared/engine/echo/recorded-loop';
import { retake, type Retake, type Snag } from '../../../shared/engine/echo/retake';
import type { Line } from '../../../shared/engine/history/line';
import { BRANCH_LIMIT, type Round } from '../../../shared/engine/history/round';
import type { TimeMachine } from '../../../shared/engine/playback/time-machine';

/** The selves that were given up by changing an earlier one. */
export interface GivenUp {
  /** The index of the first of them. */
  readonly first: number;
  readonly loops: readonly RecordedLoop[];
}

/** Lets the player change one self and keep the others. */
export class LaterSelves {
  // Reading the branches is too slow for every refresh, and they seldom change.
  private readonly found = new Map<string, Pick<Round, 'branches'> & { givenUp: GivenUp }>();
  private last: { readonly line: Line; readonly snag: Snag | null } | null = null;

  constructor(private readonly machine: TimeMachine) {}

  /** The selves after the live one or, while they can be kept, from the live one on. */
  get givenUp(): GivenUp {
    const live = loopsAtEnd(this.machine.round.line).echoes.length;
    return this.isOffered ? this.from(live) : this.from(live + 1);
  }

  /** Whether a loop has been redone, and the later ones can be kept now. */
  get isOffered(): boolean {
    const { round, playhead, transport, pace } = this.machine;
    const { echoes, tick } = loopsAtEnd(round.line);
    if (transport.mode !== 'recording' || !playhead.atEnd || playhead.over) return false;
    // The clock does not wait for an answer, so there the offer stands for the whole loop.
    if (echoes.length === 0 || (tick > 0 && !pace.realTime)) return false;
    const wasKept = this.last !== null && loopsAtEnd(this.last.line).echoes === echoes;
    return !wasKept && this.from(echoes.length).loops.length > 0;
  }

  /** What stopped the selves that were last kept, until the player goes on. */
  get snag(): Snag | null {
    const { line, atEnd } = this.machine.playhead;
    return atEnd && line === this.last?.line ? this.last.snag : null;
  }

  /** Adds the later selves to the round, if they are offered. */
  keep(): void {
    if (!this.isOffered) return;
    const { line } = this.machine.round;
    this.record(retake(line, loopsAtEnd(line).start, this.givenUp.loops));
  }

  /** Moves a self's drop to another tick, and keeps the later selves. */
  moveDrop(self: number, tick: number): void {
    const moved = moveDrop(this.machine.round.line, self, tick);
    if (moved) this.record(moved);
  }

  private record({ from, inputs, snag }: Retake): void {
    const { machine } = this;
    machine.recordFrom(from, inputs);
    this.last = { line: machine.round.line, snag };
    if (!machine.pace.realTime) machine.takeOver();
  }

  private from(first: number): GivenUp {
    const { round } = this.machine;
    const key = `${stageStart(loopsAtEnd(round.line))} ${first}`;
    const known = this.found.get(key);
    if (known?.branches === round.branches) return known.givenUp;
    const loops = laterLoops(round, first);
    // Each Undo in the loop that is being redone leaves a branch, and many push out the one that has them.
    const isPushedOut = known && loops.length === 0 && round.branches.length === BRANCH_LIMIT;
    const givenUp = isPushedOut ? known.givenUp : { first, loops };
    this.found.set(key, { branches: round.branches, givenUp });
    return givenUp;
  }
}
