import { Dice } from '../../../shared/engine/dice';
import { atan2, clamp } from '../../../shared/engine/maths';
import { isBreakable } from '../../../shared/games/breakout/brick';
import { BALL_RADIUS } from '../../../shared/games/breakout/ball';
import { COURT } from '../../../shared/games/breakout/court';
import { canMoveOn } from '../../../shared/games/breakout/moving-on';
import { PADDLE_TOP, WIDEST_AIM } from '../../../shared/games/breakout/paddle';
import { POWER_SPECS } from '../../../shared/games/breakout/power';
import { solutionPlayer } from '../echo';
import { input } from '../player';

const HAND_UNITS_PER_FRAME = 20;
const HAND_EASING = 0.25;
const SERVE_WAIT_FRAMES = 35;
const PATIENCE_FRAMES = 300;
const SAFE_SHARE_OF_PADDLE = 0.8;
// With the ball further away than this there is time to fetch a capsule.
const SPARE_UNITS = 190;
const STRIKE_Y = PADDLE_TOP - BALL_RADIUS;

/** How far a ball has to fly to the paddle's height, if no brick turns it. */
function flightLeft({ y, dy }) {
  return dy > 0 ? (STRIKE_Y - y) / dy : (STRIKE_Y + y - 2 * (COURT.y + BALL_RADIUS)) / -dy;
}

/** Where a ball comes down, after its bounces off the side walls. */
export function landing(ball) {
  const [left, span] = [COURT.x + BALL_RADIUS, COURT.width - 2 * BALL_RADIUS];
  const unfolded = Math.abs(ball.x - left + ball.dx * Math.max(0, flightLeft(ball))) % (2 * span);
  return left + (unfolded > span ? 2 * span - unfolded : unfolded);
}

function mostUrgent(balls) {
  let urgent;
  for (const ball of balls) {
    if (ball.grip !== null || ball.y > PADDLE_TOP) continue;
    if (!urgent || flightLeft(ball) < flightLeft(urgent)) urgent = ball;
  }
  return urgent;
}

/** Moves a mouse as a good player does: meets each ball, aims it at a brick, fetches capsules. */
function competent(game, seed) {
  const dice = new Dice(seed ^ 0x2545f491);
  let hand = game.field.width / 2;
  let target = null;
  let waited = 0;

  function placeFor(ball, { bricks, paddle, clock }) {
    const x = landing(ball);
    if (bricks.remaining === 0) return x;
    target ??= dice.pick(bricks.list(isBreakable)).centreAt(clock);
    const aim = atan2(target.x - x, STRIKE_Y - target.y) / WIDEST_AIM;
    return x - (clamp(aim, -SAFE_SHARE_OF_PADDLE, SAFE_SHARE_OF_PADDLE) * paddle.width) / 2;
  }

  function goal(state) {
    const ball = mostUrgent(state.balls);
    if (!ball || ball.dy < 0) target = null;
    if (ball?.dy > 0 && flightLeft(ball) < SPARE_UNITS) return placeFor(ball, state);
    const prize = state.capsules.find(({ y, power }) => y > 380 && POWER_SPECS[power].good);
    if (prize || !ball) return prize?.x ?? hand;
    return ball.dy > 0 ? placeFor(ball, state) : (hand * 3 + ball.x) / 4;
  }

  return (state) => {
    hand += clamp((goal(state) - hand) * HAND_EASING, -HAND_UNITS_PER_FRAME, HAND_UNITS_PER_FRAME);
    waited = state.clock >= 0 && state.balls.some(({ grip }) => grip !== null) ? waited + 1 : 0;
    const held = waited > SERVE_WAIT_FRAMES ? ['press'] : [];
    return input({ pointer: { x: hand, y: PADDLE_TOP }, held });
  };
}

/** Moves on from a level where it may, once nothing has broken for a while. */
function impatient(game, seed) {
  const play = competent(game, seed);
  return (state) => {
    const hasHadEnough = state.bricks.laid === 0 || state.lull > PATIENCE_FRAMES;
    return hasHadEnough && canMoveOn(state) ? input({ once: 'move-on' }) : play(state);
  };
}

export const players = {
  classic: competent,
  arcade: competent,
  echo: solutionPlayer,
  custom: impatient,
};
