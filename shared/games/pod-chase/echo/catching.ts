import { itemAt } from '../../../engine/item-at';
import { sameSquare, type BoardSquare } from '../square';
import type { EchoPod, PodStage } from './stage';
import { isSolid, type PodWorld } from './terrain';

/** A net, stretched between two selves. */
interface Net {
  readonly from: BoardSquare;
  readonly to: BoardSquare;
  /** Those between its ends. */
  readonly squares: readonly BoardSquare[];
}

/** A net for each two selves who see each other along a row or a column. */
export function netsOf(stage: PodStage, world: PodWorld): Net[] {
  if (!stage.nets) return [];
  return world.squares
    .flatMap((from, self) => world.squares.slice(self + 1).map((to) => ({ from, to })))
    .filter(({ from, to }) => (from.x === to.x) !== (from.y === to.y))
    .map(({ from, to }) => ({ from, to, squares: squaresBetween(from, to) }))
    .filter(({ squares }) => !squares.some((square) => isSolid(stage, world, square)));
}

/** The pods that are caught, once pods and selves have moved from `before` to `now`. */
export function catchesIn(stage: PodStage, before: PodWorld, now: PodWorld): EchoPod[] {
  const netted = netsOf(stage, now).flatMap(({ squares }) => squares);
  const selvesOn = (pod: EchoPod): number => now.squares.filter((at) => sameSquare(at, pod)).length;
  const isHeld = (pod: EchoPod): boolean =>
    selvesOn(pod) > 0 || netted.some((square) => sameSquare(square, pod));

  return now.pods.filter((pod, index) => {
    switch (pod.kind) {
      case 'plain':
        return isHeld(pod);
      case 'twin':
        return now.pods.every((other) => other.kind !== 'twin' || isHeld(other));
      case 'heavy':
        return selvesOn(pod) >= 2;
      case 'shy':
        return selvesOn(pod) > 0 && !sameSquare(pod, itemAt(before.pods, index));
      case 'numbered':
        return isHeld(pod) && isNext(pod, now.pods);
    }
  });
}

/** Whether no free pod has a lower number. */
export function isNext(pod: EchoPod, pods: readonly EchoPod[]): boolean {
  return pods.every(({ kind, order }) => kind !== 'numbered' || order >= pod.order);
}

function squaresBetween(from: BoardSquare, to: BoardSquare): BoardSquare[] {
  const [east, north] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const length = Math.abs(to.x - from.x) + Math.abs(to.y - from.y) - 1;
  return Array.from({ length }, (_, step) => ({
    x: from.x + east * (step + 1),
    y: from.y + north * (step + 1),
  }));
}
