import { FRAMES_PER_SECOND } from '../../engine/game';
import type { Point } from '../../engine/geometry';
import { DEGREE, lerp } from '../../engine/maths';
import { overlaps, sweep, type Contact } from '../../shapes/sweep';
import { Ball } from './ball';
import { isBreakable } from './brick';
import type { BrickContact } from './brickwork';
import type { ModeConfig } from './mode-config';
import { lightFuse, shatter, strike } from './demolition';
import type { Frame } from './frame';
import { PADDLE_TOP } from './paddle';
import { hasPower, type BreakoutState } from './state';
import { swerve } from './swerve';
import { isClearOfWalls, NET, WALLS } from './wall';

const SPEED_GAIN_PER_BRICK = 0.005;
const TOP_SPEED_GAIN = 0.25;
const SLOW_FACTOR = 0.65;
const FAST_FACTOR = 1.3;

// A ball that has hit nothing for this long may be in a loop, so its bounces stop being exact.
const LOOP_FRAMES = 4 * FRAMES_PER_SECOND;
const LOOP_NUDGE = 5 * DEGREE;

const WIDEST_SCATTER = 75 * DEGREE;

// A ball wedged between the paddle and a wall gives up the rest of its frame after this many.
const MOST_CONTACTS_PER_FRAME = 8;

/** The first thing in a ball's way. */
type Collision =
  | { readonly what: 'wall' | 'net' | 'paddle'; readonly contact: Contact }
  | { readonly what: 'brick'; readonly contact: BrickContact };

/** The speed of every ball, in units a frame. */
export function ballSpeed({ firstSpeed, lastSpeed }: ModeConfig, state: BreakoutState): number {
  const served = lerp(
    firstSpeed,
    lastSpeed,
    (state.level - 1) / Math.max(1, state.levels.length - 1),
  );
  const gain = Math.min(TOP_SPEED_GAIN, state.rally * SPEED_GAIN_PER_BRICK);
  const factor = hasPower(state, 'slow') ? SLOW_FACTOR : hasPower(state, 'fast') ? FAST_FACTOR : 1;
  return served * (1 + gain) * factor;
}

/** Flies a ball through one frame, from contact to contact, so that it skips nothing. */
export function fly(frame: Frame, start: Ball, speed: number): Ball {
  let ball = clearOfPaddle(frame, swerve(frame.state, start));
  let reach = speed;
  for (let count = 0; count < MOST_CONTACTS_PER_FRAME && ball.grip === null; count++) {
    const collision = firstCollision(frame.state, ball, reach);
    if (!collision) return ball.advance(reach);
    reach -= collision.contact.distance;
    ball = collide(frame, ball.advance(collision.contact.distance), collision);
  }
  return ball;
}

/** What a ball would meet first within `reach` units. */
export function firstCollision(state: BreakoutState, ball: Ball, reach: number): Collision | null {
  const brick = state.bricks.meet(ball, reach, state.clock);
  let first: Collision | null = brick && { what: 'brick', contact: brick };
  if (!isClearOfWalls(ball, reach)) {
    for (const wall of WALLS) first = nearer(first, 'wall', wall.meet(ball, reach));
  }
  // The net hangs no higher than the paddle.
  if (isAbovePaddle(ball, reach)) return first;
  first = nearer(first, 'paddle', sweep(ball, reach, state.paddle));
  const netted = ball.y + ball.radius <= NET.y && hasPower(state, 'net');
  return netted ? nearer(first, 'net', NET.meet(ball, reach)) : first;
}

function isAbovePaddle({ y, radius }: Ball, reach: number): boolean {
  return y + radius + reach + 1 < PADDLE_TOP;
}

function nearer(
  first: Collision | null,
  what: 'wall' | 'net' | 'paddle',
  contact: Contact | null,
): Collision | null {
  return contact && (!first || contact.distance < first.contact.distance)
    ? { what, contact }
    : first;
}

function collide(frame: Frame, ball: Ball, { what, contact }: Collision): Ball {
  switch (what) {
    case 'brick':
      return hitBrick(frame, ball, contact);
    case 'paddle':
      return contact.normal.y > 0 ? ball.reflect(contact.normal) : returnBall(frame, ball);
    case 'net':
      frame.state.powers = frame.state.powers.filter(({ power }) => power !== 'net');
      frame.emit('net', ball);
      return ball.reflect(contact.normal);
    case 'wall':
      frame.emit('wall', ball);
      return rebound(frame, ball, contact.normal);
  }
}

function hitBrick(frame: Frame, ball: Ball, contact: BrickContact): Ball {
  const { state } = frame;
  const { brick, normal } = contact;
  if (isBreakable(brick) && hasPower(state, 'bomb')) lightFuse(frame, brick.centreAt(state.clock));
  if (brick.burns && hasPower(state, 'fireball')) {
    shatter(frame, brick);
    return ball;
  }
  strike(frame, contact);
  return brick.kind === 'chaotic' ? scatter(frame, ball, normal) : rebound(frame, ball, normal);
}

function scatter(frame: Frame, ball: Ball, normal: Point): Ball {
  frame.emit('scatter', ball);
  const outwards = new Ball(ball.x, ball.y, normal.x, normal.y);
  const scattered = outwards.turn(frame.dice.between(-WIDEST_SCATTER, WIDEST_SCATTER));
  return scattered.along(normal) > 0 ? scattered : ball.reflect(normal);
}

function rebound({ state, dice }: Frame, ball: Ball, normal: Point): Ball {
  const mirrored = ball.reflect(normal);
  if (state.drought < LOOP_FRAMES) return mirrored;
  const nudged = mirrored.turn(dice.between(-LOOP_NUDGE, LOOP_NUDGE));
  return nudged.along(normal) > 0 ? nudged : mirrored;
}

function returnBall(frame: Frame, ball: Ball): Ball {
  const { state } = frame;
  frame.emit('paddle', ball);
  const aimed = state.paddle.aim(ball);
  return hasPower(state, 'sticky') ? state.paddle.hold(aimed) : aimed;
}

// The pointer can put the paddle right on top of a ball. That is a save, unless the ball is past.
function clearOfPaddle(frame: Frame, ball: Ball): Ball {
  const { paddle } = frame.state;
  if (isAbovePaddle(ball, 0) || !overlaps(ball, paddle)) return ball;
  const { x, dx, dy, radius } = ball;
  const underside = paddle.y + paddle.height;
  if (ball.y > underside) return new Ball(x, underside + radius, dx, Math.abs(dy));
  return returnBall(frame, new Ball(x, paddle.y - radius, dx, dy));
}
