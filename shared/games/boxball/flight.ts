import { FRAMES_PER_SECOND, type GameEvent } from '../../engine/game';
import { hypot } from '../../engine/maths';
import { BALL_RADIUS, type Ball } from './ball';
import type { Obstacle } from './obstacles';
import type { BoxballStage } from './stage';

/** A ball this old slips past every obstacle, so nothing can hold one for good. */
export const PATIENCE_FRAMES = 8 * FRAMES_PER_SECOND;

// A slower approach is a ball rolling: it makes no sound and earns nothing.
const IMPACT_UNITS_PER_SECOND = 60;

// A ball that meets the very top of a peg is tipped off it, or it would balance there.
const LEAST_TILT = 0.12;

/** All of a stage that a ball meets on its way down. */
type Airspace = Pick<BoxballStage, 'winds' | 'obstacles'>;

/** A ball one frame later. Its bounces are added to `events`. */
export function fly(ball: Ball, stage: Airspace, frame: number, events: GameEvent[]): Ball {
  let wind = 0;
  for (const band of stage.winds) if (band.reaches(ball.y)) wind += band.speedAt(frame);
  let flown = ball.fall(wind);
  if (frame - ball.attempt.droppedAt > PATIENCE_FRAMES) return flown;
  const { y } = flown;
  for (const obstacle of stage.obstacles) {
    if (y + BALL_RADIUS < obstacle.top || y - BALL_RADIUS > obstacle.bottom) continue;
    flown = bounce(flown, obstacle, frame, events);
  }
  return flown;
}

/** Where a ball that has just been dropped will be in each frame, down to the floor. */
export function flightOf(dropped: Ball, stage: Airspace): Ball[] {
  const path = [dropped];
  for (let ball = dropped; !ball.landed; path.push(ball)) {
    ball = fly(ball, stage, dropped.attempt.droppedAt + path.length, []);
  }
  return path;
}

function bounce(ball: Ball, obstacle: Obstacle, frame: number, events: GameEvent[]): Ball {
  const core = obstacle.coreNear(ball, frame);
  const reach = obstacle.radius + BALL_RADIUS;
  const dx = ball.x - core.x;
  const dy = ball.y - core.y;
  if (dx * dx + dy * dy >= reach * reach) return ball;

  const across = (dx < 0 ? -1 : 1) * Math.max(Math.abs(dx), LEAST_TILT * reach);
  const length = hypot(across, dy);
  const normal = { x: across / length, y: dy / length };
  const approach = Math.max(0, -(ball.vx * normal.x + ball.vy * normal.y));
  const push = approach * (1 + obstacle.springiness);
  const impact = approach >= IMPACT_UNITS_PER_SECOND;
  if (impact) events.push({ type: obstacle.kind, ...core, value: ball.attempt.bounces });
  return ball.deflect(
    { x: core.x + normal.x * reach, y: core.y + normal.y * reach },
    { x: ball.vx + normal.x * push, y: ball.vy + normal.y * push },
    impact,
  );
}
