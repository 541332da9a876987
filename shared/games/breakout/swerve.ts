import type { Point } from '../../engine/geometry';
import { clamp, hypot, sin } from '../../engine/maths';
import type { Ball } from './ball';
import { hasPower, type BreakoutState } from './state';

const WOBBLE_RADIANS_PER_FRAME = 0.06;
const WOBBLE_PHASE_PER_FRAME = 0.16;
const GUST_RADIANS_PER_FRAME = 0.012;
const SEEKER_RADIANS_PER_FRAME = 0.04;

/** A ball turned by one frame of the powers that bend its flight. */
export function swerve(state: BreakoutState, ball: Ball): Ball {
  let turn = 0;
  if (hasPower(state, 'wobble')) {
    turn += WOBBLE_RADIANS_PER_FRAME * sin(state.clock * WOBBLE_PHASE_PER_FRAME);
  }
  if (hasPower(state, 'gust')) turn -= GUST_RADIANS_PER_FRAME * ball.dy;
  if (hasPower(state, 'seeker') && ball.dy < 0) turn += turnTowards(ball, quarry(state, ball));
  return turn === 0 ? ball : ball.turn(turn);
}

// The nearest brick above that a rising ball can damage.
function quarry({ bricks, clock }: BreakoutState, ball: Ball): Point | null {
  let nearest: Point | null = null;
  let least = Infinity;
  for (const brick of bricks.list((each) => each.y < ball.y && each.kind !== 'shielded')) {
    const centre = brick.centreAt(clock);
    const distance = hypot(centre.x - ball.x, centre.y - ball.y);
    if (brick.breakable && distance < least) [nearest, least] = [centre, distance];
  }
  return nearest;
}

function turnTowards(ball: Ball, target: Point | null): number {
  if (!target) return 0;
  const [x, y] = [target.x - ball.x, target.y - ball.y];
  const sine = (ball.dx * y - ball.dy * x) / hypot(x, y);
  return clamp(sine, -SEEKER_RADIANS_PER_FRAME, SEEKER_RADIANS_PER_FRAME);
}
