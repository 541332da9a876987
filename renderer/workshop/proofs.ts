import type { Line } from '../../shared/engine/history/line';
import { levelFigure } from '../../shared/levels/level-figure';
import { playClearInSlices, type Clear, type PackEntry } from '../../shared/levels/pack';
import { TaskQueue } from '../../shared/task-queue';
import { inSlices, slicer } from '../services/slices';

/** What a level's clear was found to be worth. */
export interface Proof {
  /** Its `levelFigure`. */
  readonly figure: number;
  readonly player: string;
}

/** An entry's clear, played in slices between paints; null if it does not clear the level. */
export function playProof(kind: string, entry: PackEntry): Promise<Line | null> {
  return inSlices(playClearInSlices(kind, entry), slicer(new AbortController().signal));
}

/** Finds out which levels are proven, by simulation. Each clear is played once, and one at a time. */
export class Proofs {
  // An edit that changes play drops the clear, so a clear stands for one way that a level plays.
  private readonly known = new WeakMap<Clear, Promise<Proof | null>>();
  private readonly checks = new TaskQueue();

  /** An entry's proof; null if it has none. */
  of(kind: string, entry: PackEntry): Promise<Proof | null> {
    const { clear } = entry;
    if (!clear) return Promise.resolve(null);
    const proof =
      this.known.get(clear) ??
      this.checks
        .add(() => playProof(kind, entry))
        .then((line) => line && { figure: levelFigure(line), player: clear.player });
    this.known.set(clear, proof);
    return proof;
  }
}
