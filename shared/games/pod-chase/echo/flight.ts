import { itemAt } from '../../../engine/item-at';
import { DIRECTIONS, DRIFTS } from '../pod';
import { sameSquare, type BoardSquare } from '../square';
import type { EchoPod, PodStage } from './stage';
import { isSolid, isTimeStopped, type PodWorld } from './terrain';

/** The pods once the selves have come to some squares. They go by the gates as those stood before. */
export function movePods(
  stage: PodStage,
  before: PodWorld,
  squares: readonly BoardSquare[],
): EchoPod[] {
  const stopped = isTimeStopped(stage, before);
  return before.pods.map((pod) => {
    if (pod.kind === 'shy') return dart(pod, stage, before, squares);
    return stopped ? pod : fly(pod, stage, before);
  });
}

/** A pod a turn later. It bounces off all that is solid, and stays if it is boxed in. */
function fly(pod: EchoPod, stage: PodStage, world: PodWorld): EchoPod {
  if (pod.direction === null) return pod;
  const blocked = (east: number, north: number): boolean =>
    isSolid(stage, world, { x: pod.x + east, y: pod.y + north });
  const drift = DRIFTS[pod.direction];
  let east = blocked(drift.x, 0) ? -drift.x : drift.x;
  let north = blocked(0, drift.y) ? -drift.y : drift.y;
  if (blocked(east, north)) [east, north] = [-drift.x, -drift.y];
  if (blocked(east, north)) return pod;
  const direction = DIRECTIONS.find((way) => sameSquare(DRIFTS[way], { x: east, y: north }));
  return { ...pod, x: pod.x + east, y: pod.y + north, direction: direction ?? null };
}

/** A shy pod that a self has stepped onto darts straight on, up to a wall or into another self. */
function dart(
  pod: EchoPod,
  stage: PodStage,
  before: PodWorld,
  squares: readonly BoardSquare[],
): EchoPod {
  const kicker = squares.findIndex(
    (square, self) => sameSquare(square, pod) && !sameSquare(itemAt(before.squares, self), pod),
  );
  if (kicker < 0) return pod;
  const from = itemAt(before.squares, kicker);
  const [east, north] = [pod.x - from.x, pod.y - from.y];
  for (let at: BoardSquare = pod; ;) {
    const next = { x: at.x + east, y: at.y + north };
    if (isSolid(stage, before, next)) return { ...pod, x: at.x, y: at.y };
    if (squares.some((square) => sameSquare(square, next))) return { ...pod, ...next };
    at = next;
  }
}
