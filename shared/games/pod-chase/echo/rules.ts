import type { LoopRules } from '../../../engine/echo/loop-rules';
import { timeLoop } from '../../../engine/echo/time-loop';
import type { GameEvent, Step } from '../../../engine/game';
import { itemAt } from '../../../engine/item-at';
import { COMMON_RULES, headingOf } from '../common-rules';
import { HEADINGS, sameSquare, STRIDES, type BoardSquare, type Heading } from '../square';
import { catchesIn } from './catching';
import { dart, fly } from './flight';
import { indexOf, tileAt, type PodStage } from './stage';
import { ECHO_STAGES } from './stages';
import { canEnter, iceLeft, isTimeStopped, type PodWorld } from './terrain';

/** A self after a turn. */
export interface PodSelf extends BoardSquare {
  /** The move that it tried, if something was in the way. */
  readonly bumped: Heading | null;
}

const RULES: LoopRules<PodStage, PodWorld, PodSelf> = {
  ...COMMON_RULES,
  id: { game: 'pod-chase', mode: 'echo', rules: 1 },
  actions: { ...COMMON_RULES.actions, wait: 'once' },
  stages: ECHO_STAGES,

  begin: ({ pods, start }, selves) => ({
    pods,
    squares: Array.from({ length: selves }, () => start),
    broken: [],
  }),
  spawn: ({ start }) => ({ x: start.x, y: start.y, bumped: null }),
  act({ x, y }, controls, world, stage) {
    const heading = headingOf(controls);
    if (!heading) return { x, y, bumped: null };
    const to = { x: x + STRIDES[heading].x, y: y + STRIDES[heading].y, bumped: null };
    return canEnter(stage, world, to) ? to : { x, y, bumped: heading };
  },
  step: playEchoTurn,
  isWon: ({ pods }) => pods.length === 0,

  describe: ({ pods, squares }, stage) => ({
    player: squareOf(itemAt(squares, squares.length - 1)),
    pods: pods.map(({ x, y, direction, kind }) => ({ x, y, direction, kind })),
    caught: stage.pods.length - pods.length,
  }),
  describeSelf: squareOf,
  fingerprint: ({ pods, broken }, selves) => [
    ...[...selves, ...pods].flatMap(({ x, y }) => [x, y]),
    ...broken,
  ],
};

/** Catch every pod of a stage within one loop, with the help of your earlier selves. */
export const echo = timeLoop(RULES);

/** Pods fly, by the gates as they stood; the selves arrive; shy pods dart; pods are caught. */
function playEchoTurn(
  before: PodWorld,
  squares: readonly PodSelf[],
  stage: PodStage,
): Step<PodWorld> {
  const stopped = isTimeStopped(stage, before);
  const pods = before.pods.map((pod) => {
    if (pod.kind === 'shy') return dart(pod, stage, before, squares);
    return stopped ? pod : fly(pod, stage, before);
  });
  const cracked = iceLeft(stage, before, squares);
  const now = { pods, squares, broken: [...before.broken, ...cracked.map(indexOf)] };
  const catches = catchesIn(stage, before, now);

  const darted = pods.filter(
    (pod, index) => pod.kind === 'shy' && !sameSquare(pod, itemAt(before.pods, index)),
  );
  const events: GameEvent[] = [
    ...footfalls(stage, before.squares, squares),
    ...cracked.map((square) => eventAt('crack', square)),
    ...darted.map((pod) => eventAt('dart', pod)),
    ...catches.map((pod): GameEvent => ({ ...eventAt('catch', pod, pod.id), mark: 'gain' })),
  ];
  return { state: { ...now, pods: pods.filter((pod) => !catches.includes(pod)) }, events };
}

// The live self's own move, and each plate or hourglass that any self has stepped onto.
function footfalls(
  stage: PodStage,
  before: readonly BoardSquare[],
  selves: readonly PodSelf[],
): GameEvent[] {
  const live = itemAt(selves, selves.length - 1);
  const arrived = selves.filter((self, index) => !sameSquare(self, itemAt(before, index)));
  const own = live.bumped
    ? eventAt('bump', live, HEADINGS.indexOf(live.bumped))
    : eventAt(arrived.includes(live) ? 'step' : 'wait', live);
  const pressed = arrived.flatMap((self) => {
    const { type } = tileAt(stage, self);
    return type === 'plate' || type === 'hourglass' ? [eventAt(type, self)] : [];
  });
  return [own, ...pressed];
}

function eventAt(type: string, { x, y }: BoardSquare, value?: number): GameEvent {
  return value === undefined ? { type, x, y } : { type, x, y, value };
}

function squareOf({ x, y }: BoardSquare): { x: number; y: number } {
  return { x, y };
}
