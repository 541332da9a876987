import { playClearInSlices, type Clear, type PackEntry } from '../../shared/levels/pack';
import type { Line } from '../../shared/engine/line';
import { TaskQueue } from '../../shared/task-queue';
import { slicer } from '../services/slices';

/** What a level's clear was found to be worth. */
export interface Proof {
  readonly score: number;
  readonly player: string;
}

// An edit that changes play drops the clear, so a clear stands for one way that a level plays.
const proofs = new WeakMap<Clear, Promise<Proof | null>>();
const checks = new TaskQueue();

/** An entry's clear, played in slices between paints; null if it does not clear the level. */
export async function playProof(game: string, entry: PackEntry): Promise<Line | null> {
  const [slices, breathe] = [playClearInSlices(game, entry), slicer(new AbortController().signal)];
  for (; ; await breathe()) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}

/** Whether a level is proven, by simulation. Each clear is played once, and one at a time. */
export function proofOf(game: string, entry: PackEntry): Promise<Proof | null> {
  const { clear } = entry;
  if (!clear) return Promise.resolve(null);
  let proof = proofs.get(clear);
  if (!proof) {
    proof = checks
      .add(() => playProof(game, entry))
      .then((line) => line && { score: line.status.score, player: clear.player });
    proofs.set(clear, proof);
  }
  return proof;
}
