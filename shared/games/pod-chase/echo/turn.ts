import type { LoopStep } from '../../../engine/echo/loop-rules';
import type { GameEvent } from '../../../engine/game';
import { itemAt } from '../../../engine/item-at';
import { HEADINGS, sameSquare, STRIDES, type BoardSquare, type Heading } from '../square';
import { catchesIn } from './catching';
import { movePods } from './flight';
import { moveNext, moveSelves } from './solid';
import { indexOf, tileAt, type Crate, type PodStage } from './stage';
import { canEnter, iceLeft, type PodWorld } from './terrain';

/** A self after a turn. */
export interface PodSelf extends BoardSquare {
  /** The move that it tried, if something was in the way. */
  readonly bumped: Heading | null;
}

/** Where a move takes the live self, once the echoes have gone to their squares. */
export function tryMove(
  stage: PodStage,
  world: PodWorld,
  echoes: readonly BoardSquare[],
  heading: Heading | undefined,
): PodSelf {
  const { x, y } = itemAt(world.squares, world.squares.length - 1);
  if (!heading) return { x, y, bumped: null };
  const to = { x: x + STRIDES[heading].x, y: y + STRIDES[heading].y, bumped: null };
  const isFree = canEnter(stage, world, to) && (!stage.solid || hasRoom(stage, world, echoes, to));
  return isFree ? to : { x, y, bumped: heading };
}

/** The selves arrive, pushing crates; ice gives way; pods fly or dart; pods are caught. */
export function playTurn(
  before: PodWorld,
  selves: readonly PodSelf[],
  stage: PodStage,
): LoopStep<PodWorld, PodSelf> {
  const { crates, paradox } = stage.solid ? moveSelves(stage, before, selves) : before;
  const pushes = pushesBetween(before.crates, crates);
  if (paradox) {
    const squares = selves.map((self, index) =>
      index < paradox.self ? self : { ...squareOf(itemAt(before.squares, index)), bumped: null },
    );
    const event: GameEvent = { ...eventAt('paradox', paradox, paradox.self), mark: 'setback' };
    return {
      state: { ...before, squares, crates, paradox },
      selves: squares,
      events: [...pushes, event],
    };
  }

  const pods = movePods(stage, before, selves);
  const cracked = iceLeft(stage, before, [...selves, ...crates]);
  const broken = [...before.broken, ...cracked.map(indexOf)];
  const now = { pods, squares: selves, broken, crates, paradox };
  const catches = catchesIn(stage, before, now);

  const darted = pods.filter(
    (pod, index) => pod.kind === 'shy' && !sameSquare(pod, itemAt(before.pods, index)),
  );
  const events: GameEvent[] = [
    ...footfalls(stage, before.squares, selves),
    ...pushes,
    ...cracked.map((square) => eventAt('crack', square)),
    ...darted.map((pod) => eventAt('dart', pod)),
    ...catches.map((pod): GameEvent => ({ ...eventAt('catch', pod, pod.id), mark: 'gain' })),
  ];
  return { state: { ...now, pods: pods.filter((pod) => !catches.includes(pod)) }, events };
}

/** Where something is, and nothing else about it. */
export function squareOf({ x, y }: BoardSquare): { x: number; y: number } {
  return { x, y };
}

function hasRoom(
  stage: PodStage,
  world: PodWorld,
  echoes: readonly BoardSquare[],
  to: BoardSquare,
): boolean {
  const moves = moveSelves(stage, world, echoes);
  return !moves.paradox && !moveNext(stage, world, moves, to).paradox;
}

function pushesBetween(before: readonly Crate[], now: readonly Crate[]): GameEvent[] {
  return now
    .filter((crate, index) => !sameSquare(crate, itemAt(before, index)))
    .map((crate) => eventAt(crate.kind === 'stone' ? 'push-stone' : 'push', crate, crate.id));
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
