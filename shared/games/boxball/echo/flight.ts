import { FRAMES_PER_SECOND, type GameEvent } from '../../../engine/game';
import { contains, type Point } from '../../../engine/geometry';
import { clamp, hypot, lerp } from '../../../engine/maths';
import { BALL_RADIUS } from '../ball';
import type { Plank } from '../obstacles';
import { gatePlank, swingShare, type Cords } from './cords';
import { FIELD, type EchoStage, type Fan } from './parts';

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
  for (const part of stage.parts) {
    if (part.kind !== 'gate' || Math.abs(part.x - flown.x) > part.length + 2 * BALL_RADIUS)
      continue;
    flown = bounce(flown, gatePlank(part, swingShare(cords[part.cord])), events);
  }
  const x = clamp(flown.x, BALL_RADIUS, FIELD.width - BALL_RADIUS);
  return x === flown.x ? flown : { ...flown, x, vx: 0 };
}

function fall(ball: Motion, stage: EchoStage, cords: Cords): Motion {
  const fan = stage.parts.find(
    (part): part is Fan =>
      part.kind === 'fan' && cords[part.cord].pulled && contains(part.area, ball),
  );
  const sinking = ball.vy + GRAVITY_UNITS_PER_SECOND_SQUARED / FRAMES_PER_SECOND;
  const vx = fan ? lerp(ball.vx, fan.speed, DRAUGHT_SHARE) : ball.vx * (1 - DRAG_SHARE);
  const vy = fan ? lerp(ball.vy, 0, DRAUGHT_SHARE) : Math.min(sinking, TOP_FALL_UNITS_PER_SECOND);
  return { x: ball.x + vx / FRAMES_PER_SECOND, y: ball.y + vy / FRAMES_PER_SECOND, vx, vy };
}

function bounce(ball: Motion, plank: Plank, events: GameEvent[]): Motion {
  if (ball.y + BALL_RADIUS < plank.top || ball.y - BALL_RADIUS > plank.bottom) return ball;
  const core = plank.coreNear(ball);
  const reach = plank.radius + BALL_RADIUS;
  const [dx, dy] = [ball.x - core.x || TIPPING_UNITS, ball.y - core.y];
  const distance = hypot(dx, dy);
  if (distance >= reach) return ball;

  const [nx, ny] = [dx / distance, dy / distance];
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
