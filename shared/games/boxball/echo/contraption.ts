import type { GameEvent } from '../../../engine/game';
import { hypot } from '../../../engine/maths';
import { dropBall, moveBall, touches, type EchoBall } from './ball';
import { SLACK_CORDS, tug, type Cords } from './cords';
import type { EchoStage, Part } from './parts';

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
  const cords = followBalls(contraption.cords, balls);
  const isStill =
    balls.every((ball, self) => !hasMoved(contraption.balls[self], ball)) && !isRinging(cords);
  const stillFrames = isStill ? contraption.stillFrames + 1 : 0;
  const solvedFrames = isSolved(contraption) ? contraption.solvedFrames + 1 : 0;
  return { stage, frame: contraption.frame + 1, balls, cords, stillFrames, solvedFrames };
}

/** Whether a part has a ball in it. */
export function isFilled({ balls }: Contraption, part: Part): boolean {
  return balls.some((ball) => ball?.place === part);
}

/** Whether every crate has a ball. */
export function isSolved(contraption: Contraption): boolean {
  return contraption.stage.crates.every((crate) => isFilled(contraption, crate));
}

/** Whether every ball has been dropped, and nothing more will happen. */
export function isAtRest({ balls, stillFrames }: Contraption): boolean {
  return stillFrames >= REST_FRAMES && !balls.includes(null);
}

function followBalls(before: Cords, balls: Contraption['balls']): Cords {
  const holds = { heart: false, moon: false, diamond: false, clover: false };
  const rungFrames = { heart: 0, moon: 0, diamond: 0, clover: 0 };
  for (const ball of balls) {
    if (!ball) continue;
    for (const part of ball.visited) {
      const { kind } = part;
      if (kind === 'target' || (kind === 'bucket' && ball.place === part)) holds[part.cord] = true;
      else if (kind === 'bell' && touches(ball, part)) rungFrames[part.cord] = part.frames;
    }
  }
  return {
    heart: tug(before.heart, holds.heart, rungFrames.heart),
    moon: tug(before.moon, holds.moon, rungFrames.moon),
    diamond: tug(before.diamond, holds.diamond, rungFrames.diamond),
    clover: tug(before.clover, holds.clover, rungFrames.clover),
  };
}

function isRinging({ heart, moon, diamond, clover }: Cords): boolean {
  return heart.ringFrames + moon.ringFrames + diamond.ringFrames + clover.ringFrames > 0;
}

function hasMoved(before: EchoBall | null | undefined, after: EchoBall | null): boolean {
  if (!after) return false;
  return !before || hypot(after.x - before.x, after.y - before.y) > STILL_UNITS;
}
