import type { GameEvent } from '../../../engine/game';
import { hypot } from '../../../engine/maths';
import { dropBall, moveBall, touches, type EchoBall } from './ball';
import { SLACK_CORDS, tug, type Cords, type CordState } from './cords';
import type { Cord, Crate, EchoStage, Part } from './parts';

// A ball that is wedged in a corner still trembles by less than this in a frame.
const STILL_UNITS = 0.1;

// Longer than a gate takes to swing, and long enough to see how things lie.
const REST_FRAMES = 40;

/** A stage at one moment of a loop. Nothing in it moves until a ball is dropped. */
export interface Contraption {
  readonly stage: EchoStage;
  readonly frame: number;
  /** By self, oldest first; null for one that has not dropped its ball yet. */
  readonly balls: readonly (EchoBall | null)[];
  readonly cords: Cords;
  /** For how long no ball has moved and no bell has been ringing. */
  readonly stillFrames: number;
  /** For how long every crate has had a ball. */
  readonly solvedFrames: number;
}

/** A stage as each of its loops begins. */
export function setUp(stage: EchoStage, selves: number): Contraption {
  const balls = Array.from({ length: selves }, () => null);
  return { stage, frame: 0, balls, cords: SLACK_CORDS, stillFrames: 0, solvedFrames: 0 };
}

/**
 * One frame: balls move, and the cords follow. `dropAt` says where a self that still has its ball
 * lets go of it in this frame, if it does.
 */
export function advance(
  contraption: Contraption,
  dropAt: (self: number) => number | undefined,
  events: GameEvent[],
): Contraption {
  const { stage } = contraption;
  const balls = contraption.balls.map((ball, self) => {
    if (ball) return moveBall(ball, stage, contraption.cords, events);
    const x = dropAt(self);
    if (x === undefined) return null;
    const dropped = dropBall(x);
    events.push({ type: 'drop', x: dropped.x, y: dropped.y, value: self });
    return dropped;
  });
  const follow = (cord: Cord): CordState => followBalls(cord, contraption, balls);
  const cords = {
    heart: follow('heart'),
    moon: follow('moon'),
    diamond: follow('diamond'),
    clover: follow('clover'),
  };
  const isStill =
    balls.every((ball, self) => !hasMoved(contraption.balls[self], ball)) &&
    Object.values(cords).every(({ ringFrames }) => ringFrames === 0);
  const stillFrames = isStill ? contraption.stillFrames + 1 : 0;
  const solvedFrames = isSolved(contraption) ? contraption.solvedFrames + 1 : 0;
  return { stage, frame: contraption.frame + 1, balls, cords, stillFrames, solvedFrames };
}

/** A stage's crates. */
export function cratesOf({ parts }: EchoStage): Crate[] {
  return parts.filter((part) => part.kind === 'crate');
}

/** Whether a part has a ball in it. */
export function isFilled({ balls }: Contraption, part: Part): boolean {
  return balls.some((ball) => ball?.place === part);
}

/** Whether every crate has a ball. */
export function isSolved(contraption: Contraption): boolean {
  const { parts } = contraption.stage;
  return parts.every((part) => part.kind !== 'crate' || isFilled(contraption, part));
}

/** Whether every ball has been dropped, and nothing more will happen. */
export function isAtRest({ balls, stillFrames }: Contraption): boolean {
  return stillFrames >= REST_FRAMES && !balls.includes(null);
}

function followBalls(cord: Cord, before: Contraption, balls: Contraption['balls']): CordState {
  let [holds, rungFrames] = [false, 0];
  for (const ball of balls) {
    if (!ball) continue;
    for (const part of ball.visited) {
      if (!('cord' in part) || part.cord !== cord) continue;
      if (part.kind === 'target' || (part.kind === 'bucket' && ball.place === part)) holds = true;
      if (part.kind === 'bell' && touches(ball, part)) rungFrames = part.frames;
    }
  }
  return tug(before.cords[cord], holds, rungFrames);
}

function hasMoved(before: EchoBall | null | undefined, after: EchoBall | null): boolean {
  if (!after) return false;
  return !before || hypot(after.x - before.x, after.y - before.y) > STILL_UNITS;
}
