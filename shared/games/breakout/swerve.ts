import type { Point } from '../../engine/geometry';
import { clamp, hypot, sin } from '../../engine/maths';
import type { Ball } from './ball';
import { isBreakable } from './brick';
import { hasPower, type BreakoutState } from './state';

const WOBBLE_RADIANS_PER_FRAME = 0.06;
const WOBBLE_PHASE_PER_FRAME = 0.16;
const GUST_RADIANS_PER_FRAME = 0.012;
const SEEKER_RADIANS_PER_FRAME = 0.04;

/** A ball turned by one frame of the powers that bend its flight. */
export function swerve(state: BreakoutState, ball: Ball): Ball {
  if (state.powers.length === 0) return ball;
  let turn = 0;
  if (hasPower(state, 'wobble')) {
    turn += WOBBLE_RADIANS_PER_FRAME * sin(state.clock * WOBBLE_PHASE_PER_FRAME);
  }
  if (hasPower(state, 'gust')) turn -= GUST_RADIANS_PER_FRAME * ball.dy;
  if (hasPower(state, 'seeker') && ball.dy < 0)
    turn += turnTowards(ball, seekerTarget(state, ball));
  return turn === 0 ? ball : ball.turn(turn);
}

// The middle of the nearest brick above that a rising ball can damage.
function seekerTarget({ bricks, clock }: BreakoutState, ball: Ball): Point | null {
  return bricks.nearestAbove(
    ball,
    clock,
    (brick) => isBreakable(brick) && brick.kind !== 'shielded',
  );
}

function turnTowards(ball: Ball, target: Point | null): number {
  if (!target) return 0;
  const x = target.x - ball.x;
  const y = target.y - ball.y;
  const sine = (ball.dx * y - ball.dy * x) / hypot(x, y);
  return clamp(sine, -SEEKER_RADIANS_PER_FRAME, SEEKER_RADIANS_PER_FRAME);
}
