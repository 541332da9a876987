import { FRAMES_PER_SECOND, type GameEvent } from '../../../engine/game';
import { contains, type Point } from '../../../engine/geometry';
import { itemAt } from '../../../engine/item-at';
import { clamp, hypot, lerp } from '../../../engine/maths';
import { BALL_RADIUS } from '../ball';
import type { Plank } from '../obstacles';
import type { Cords } from './cords';
import { FIELD, type EchoStage } from './parts';

const GRAVITY_UNITS_PER_SECOND_SQUARED = 720;
const TOP_FALL_UNITS_PER_SECOND = 260;

// With this much drag a ball soon forgets how it came onto a plank, so near misses of aim end alike.
const DRAG_SHARE = 0.025;

// A fan bears a ball up, and in each frame brings it this much nearer to the speed of its air.
const DRAUGHT_SHARE = 0.11;

// A slower approach is a ball rolling, and makes no sound.
const IMPACT_UNITS_PER_SECOND = 80;

// A ball that meets the very end of an upright plank is moved off it, or it would balance there.
const TIPPING_UNITS = 1;

/** Where a ball is, and its velocity in units a second. */
export interface Motion extends Point {
  readonly vx: number;
  readonly vy: number;
}

/** A free ball one frame later. Its knocks are added to `events`. */
export function fly(ball: Motion, stage: EchoStage, cords: Cords, events: GameEvent[]): Motion {
  let flown = fall(ball, stage, cords);
  for (const plank of stage.planks) flown = bounce(flown, plank, events);
  for (const { cord, planks } of stage.gates) {
    flown = bounce(flown, itemAt(planks, cords[cord].swing), events);
  }
  const x = clamp(flown.x, BALL_RADIUS, FIELD.width - BALL_RADIUS);
  return x === flown.x ? flown : { x, y: flown.y, vx: 0, vy: flown.vy };
}

function fall(ball: Motion, stage: EchoStage, cords: Cords): Motion {
  const fan = stage.fans.find(({ area, cord }) => contains(area, ball) && cords[cord].pulled);
  const sinking = ball.vy + GRAVITY_UNITS_PER_SECOND_SQUARED / FRAMES_PER_SECOND;
  const vx = fan ? lerp(ball.vx, fan.speed, DRAUGHT_SHARE) : ball.vx * (1 - DRAG_SHARE);
  const vy = fan ? lerp(ball.vy, 0, DRAUGHT_SHARE) : Math.min(sinking, TOP_FALL_UNITS_PER_SECOND);
  return { x: ball.x + vx / FRAMES_PER_SECOND, y: ball.y + vy / FRAMES_PER_SECOND, vx, vy };
}

function bounce(ball: Motion, plank: Plank, events: GameEvent[]): Motion {
  if (ball.y + BALL_RADIUS < plank.top || ball.y - BALL_RADIUS > plank.bottom) return ball;
  const { high, low } = plank;
  const reach = plank.radius + BALL_RADIUS;
  if (ball.x + reach < Math.min(high.x, low.x) || ball.x - reach > Math.max(high.x, low.x))
    return ball;
  const core = plank.coreNear(ball);
  const dx = ball.x - core.x || TIPPING_UNITS;
  const dy = ball.y - core.y;
  const distance = hypot(dx, dy);
  if (distance >= reach) return ball;

  const nx = dx / distance;
  const ny = dy / distance;
  const approach = Math.max(0, -(ball.vx * nx + ball.vy * ny));
  const isImpact = approach >= IMPACT_UNITS_PER_SECOND;
  if (isImpact) events.push({ type: plank.kind, ...core });
  const push = isImpact ? approach * (1 + plank.springiness) : approach;
  return {
    x: core.x + nx * reach,
    y: core.y + ny * reach,
    vx: ball.vx + nx * push,
    vy: ball.vy + ny * push,
  };
}
