import type { Dice } from '../../engine/dice';
import { DIRECTIONS, Pod } from './pod';
import { COLUMNS, ROWS, type BoardSquare } from './square';

/** The pods on the board, oldest first. Any number of them may share a square. */
export class PodList implements Iterable<Pod> {
  constructor(private readonly pods: readonly Pod[]) {}

  /** How many pods there are. */
  get size(): number {
    return this.pods.length;
  }

  /** The list a turn later. Pods pass through each other. */
  moveAll(): PodList {
    return new PodList(this.pods.map((pod) => pod.move()));
  }

  /** The list with one more pod, on a random square and a random diagonal. */
  generate(dice: Dice): PodList {
    const pod = new Pod(dice.whole(0, COLUMNS - 1), dice.whole(0, ROWS - 1), dice.pick(DIRECTIONS));
    return new PodList([...this.pods, pod]);
  }

  /** Whether a square has a pod. */
  hasPodAt(square: BoardSquare): boolean {
    return this.pods.some((pod) => pod.equals(square));
  }

  /** The pods on a square. */
  podsAt(square: BoardSquare): Pod[] {
    return this.pods.filter((pod) => pod.equals(square));
  }

  /** The list without the pods on a square. */
  removeAt(square: BoardSquare): PodList {
    return new PodList(this.pods.filter((pod) => !pod.equals(square)));
  }

  [Symbol.iterator](): Iterator<Pod> {
    return this.pods.values();
  }
}
