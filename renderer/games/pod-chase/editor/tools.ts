import type { Point } from '../../../../shared/engine/geometry';
import { itemAt } from '../../../../shared/engine/item-at';
import { clamp } from '../../../../shared/engine/maths';
import type { PodChaseLevel } from '../../../../shared/games/pod-chase/level';
import type { Direction } from '../../../../shared/games/pod-chase/pod';
import { SOLVER_POD_LIMIT } from '../../../../shared/games/pod-chase/solver';
import { COLUMNS, ROWS, sameSquare } from '../../../../shared/games/pod-chase/square';
import type { BoardSquare } from '../../../../shared/games/pod-chase/square';
import { withChanges } from '../../draft';
import type { Draft, Gesture } from '../../level-editor';
import { CHART, SQUARE_UNITS } from '../../../../shared/games/pod-chase/chart';

/** The directions, in the order that a click turns a pod through them. */
export const CLOCKWISE: readonly Direction[] = ['NE', 'SE', 'SW', 'NW'];

/** What the author has in hand. */
export interface PodChaseUi {
  /** What a press on an empty square puts there: the start, or a pod that flies this way. */
  readonly tool: Direction | 'start';
  /** Whether a shortest route is drawn. */
  readonly showsRoute: boolean;
}

/** A Pod Chase level being edited. */
export type PodChaseDraft = Draft<PodChaseLevel, PodChaseUi>;

/** The square at a point of the field, or the nearest one. */
export function squareAt({ x, y }: Point): BoardSquare {
  return {
    x: clamp(Math.floor((x - CHART.x) / SQUARE_UNITS), 0, COLUMNS - 1),
    y: clamp(ROWS - 1 - Math.floor((y - CHART.y) / SQUARE_UNITS), 0, ROWS - 1),
  };
}

/** Whether a square holds the start or a pod. */
export function isTaken({ start, pods }: PodChaseLevel, square: BoardSquare): boolean {
  return [start, ...pods].some((piece) => sameSquare(piece, square));
}

/** Whether a level has as many pods as the solver takes. */
export function isFull({ pods }: PodChaseLevel): boolean {
  return pods.length >= SOLVER_POD_LIMIT;
}

/** What a gesture makes of a draft. With Shift, it places a piece even on a square that is taken. */
export function drag(start: PodChaseDraft, gesture: Gesture): PodChaseDraft {
  const { level, ui } = start;
  const [from, to] = [squareAt(gesture.from), squareAt(gesture.to)];
  if (gesture.erases) return erase(start, gesture.path.map(squareAt));
  if (isTaken(level, from) && !gesture.shift) return moveOrTurn(start, gesture);
  if (ui.tool === 'start') return withChanges(start, { start: to });
  if (isFull(level)) return start;
  return withChanges(start, {
    pods: [...level.pods, { ...from, direction: aimed(ui.tool, from, to) }],
  });
}

function erase(draft: PodChaseDraft, squares: readonly BoardSquare[]): PodChaseDraft {
  const pods = draft.level.pods.filter((pod) => !squares.some((each) => sameSquare(each, pod)));
  return withChanges(draft, { pods });
}

function moveOrTurn(draft: PodChaseDraft, gesture: Gesture): PodChaseDraft {
  const { pods } = draft.level;
  const [from, to] = [squareAt(gesture.from), squareAt(gesture.to)];
  const index = pods.findLastIndex((pod) => sameSquare(pod, from));
  const pod = pods[index];
  if (!pod) return withChanges(draft, { start: to });
  const turns = gesture.done && gesture.path.every((point) => sameSquare(squareAt(point), from));
  const quarter = CLOCKWISE.indexOf(pod.direction) + Number(turns);
  const direction = itemAt(CLOCKWISE, quarter % CLOCKWISE.length);
  return withChanges(draft, { pods: pods.with(index, { ...to, direction }) });
}

// A drag along a row or a column leaves the other half of the direction as it was.
function aimed(direction: Direction, from: BoardSquare, to: BoardSquare): Direction {
  const north = to.y === from.y ? direction.startsWith('N') : to.y > from.y;
  const east = to.x === from.x ? direction.endsWith('E') : to.x > from.x;
  return `${north ? 'N' : 'S'}${east ? 'E' : 'W'}`;
}
