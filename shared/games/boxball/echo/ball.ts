import type { GameEvent } from '../../../engine/game';
import type { Point } from '../../../engine/geometry';
import { hypot, lerp } from '../../../engine/maths';
import { BALL_RADIUS } from '../ball';
import { mouthOf, type Cords } from './cords';
import { fly, type Motion } from './flight';
import {
  DROP_Y,
  POCKET_SIZES,
  type EchoStage,
  type Part,
  type Pocket,
  type Receiver,
} from './parts';

/** How near the centre of a ball must pass to a bell or a target. */
const SWITCH_REACH = 24;

/** The width of a spring's bed. */
export const SPRING_WIDTH = 52;

const FLOOR_Y = 394;
const DROP_UNITS_PER_SECOND = 120;

// A ball that has fallen into a pocket closes this share of the way to its seat in each frame.
const SETTLE_SHARE = 0.25;

// Long enough to see a ball go in, before a hat or a cannon sends it on.
const SHORTEST_STAY_FRAMES = 10;

/** One self's ball. Balls pass through each other, and meet only by way of the cords. */
export interface EchoBall extends Motion {
  /** Where it has come to rest, if it has. */
  readonly place: Pocket | 'floor' | null;
  /** How long it has been in a pocket. */
  readonly stayFrames: number;
  /** Each part that it has rung, hit, bounced on or fallen into. */
  readonly visited: readonly Part[];
}

/** A ball let go at a place along the rail. */
export function dropBall(x: number): EchoBall {
  return freeBall({ x, y: DROP_Y, vx: 0, vy: DROP_UNITS_PER_SECOND }, []);
}

// Spelt out because balls that are made by a spread differ in shape, which slows all who read them.
function freeBall({ x, y, vx, vy }: Motion, visited: readonly Part[]): EchoBall {
  return { x, y, vx, vy, place: null, stayFrames: 0, visited };
}

/** A ball one frame later. What it does is added to `events`. */
export function moveBall(
  ball: EchoBall,
  stage: EchoStage,
  cords: Cords,
  events: GameEvent[],
): EchoBall {
  if (ball.place === 'floor') return ball;
  if (ball.place) return stay(ball, ball.place, cords, events);
  let moved = freeBall(fly(ball, stage, cords, events), ball.visited);
  const { x, y } = moved;
  for (const part of stage.receivers) {
    if (Math.abs(part.y - y) < SWITCH_REACH) moved = meet(ball, moved, part, cords, events);
  }
  if (moved.place || moved.y + BALL_RADIUS < FLOOR_Y) return moved;
  events.push({ type: 'miss', x, y: FLOOR_Y });
  return { ...moved, y: FLOOR_Y - BALL_RADIUS, place: 'floor' };
}

/** Whether a ball is near enough to a bell or a target to work it. */
export function touches(ball: Point, part: Point): boolean {
  return hypot(ball.x - part.x, ball.y - part.y) < SWITCH_REACH;
}

function meet(
  before: Point,
  ball: EchoBall,
  part: Receiver,
  cords: Cords,
  events: GameEvent[],
): EchoBall {
  const visit = ({ x, y }: Point, change: Partial<EchoBall> = {}): EchoBall => {
    events.push({ type: part.kind, x, y });
    const visited = ball.visited.includes(part) ? ball.visited : [...ball.visited, part];
    return { ...ball, ...change, visited };
  };
  switch (part.kind) {
    case 'bell':
    case 'target':
      return touches(ball, part) && !touches(before, part) ? visit(part) : ball;
    case 'spring': {
      const bed = { x: part.x, y: part.y - BALL_RADIUS };
      if (!fallsThrough(before, ball, bed, SPRING_WIDTH)) return ball;
      // From the middle, so that the flight is the same wherever on the bed it came down.
      return visit(part, { ...bed, vx: part.velocity.x, vy: part.velocity.y });
    }
    default: {
      const mouth = mouthOf(part, cords);
      const fallsIn = fallsThrough(before, ball, mouth, POCKET_SIZES[part.kind].width);
      return fallsIn ? visit(mouth, { place: part }) : ball;
    }
  }
}

// A ball that clips the rim counts as in.
function fallsThrough(before: Point, after: Point, middle: Point, width: number): boolean {
  const isOver = Math.abs(after.x - middle.x) <= (width + BALL_RADIUS) / 2;
  return isOver && before.y < middle.y && after.y >= middle.y;
}

function stay(ball: EchoBall, pocket: Pocket, cords: Cords, events: GameEvent[]): EchoBall {
  const mouth = mouthOf(pocket, cords);
  const seat = { x: mouth.x, y: mouth.y + POCKET_SIZES[pocket.kind].seat };
  const exit = ball.stayFrames >= SHORTEST_STAY_FRAMES && exitOf(pocket, seat, cords);
  if (exit) {
    events.push({ type: `${pocket.kind}-out`, x: exit.x, y: exit.y });
    return freeBall(exit, ball.visited);
  }
  const x = lerp(ball.x, seat.x, SETTLE_SHARE);
  const y = lerp(ball.y, seat.y, SETTLE_SHARE);
  // Spelt out because forecasts run this hundreds of times a frame, and a spread is much slower.
  const stayFrames = ball.stayFrames + 1;
  return { x, y, vx: 0, vy: 0, place: pocket, stayFrames, visited: ball.visited };
}

// How a ball leaves a pocket, if it is let out now.
function exitOf(pocket: Pocket, seat: Point, cords: Cords): Motion | null {
  if (pocket.kind === 'hat') return { ...pocket.exit, vx: 0, vy: DROP_UNITS_PER_SECOND };
  if (pocket.kind === 'cannon' && cords[pocket.cord].pulled) {
    return { ...seat, vx: pocket.velocity.x, vy: pocket.velocity.y };
  }
  const spills = pocket.kind === 'bucket' && pocket.spill && cords[pocket.spill].pulled;
  return spills ? { x: pocket.x, y: pocket.y, vx: 0, vy: 0 } : null;
}
