import {
  distanceBetween,
  rectAround,
  type Point,
  type Rect,
} from '../../../shared/engine/geometry';
import { lerp } from '../../../shared/engine/maths';
import { BALL_RADIUS, type Ball } from '../../../shared/games/breakout/ball';
import type { Tint } from '../../../shared/games/breakout/brick';
import { hasPower, type BreakoutState } from '../../../shared/games/breakout/state';
import { disc, orb, outwards, stroke } from '../../drawing/paint';
import { Sprite } from '../../drawing/sprite';
import type { Brush, Shot } from '../game-view';
import { INK, shade } from './palette';

const GLOW_RADIUS = 20;

// No ball flies further in a frame, so one that seems to have is another ball.
const LONGEST_STEP = 24;

type PastBalls = (back: number) => readonly Ball[];

/** How a ball looks under one power. */
interface BallLook {
  readonly sprite: Sprite;
  readonly trail: Tint;
  readonly trailFrames: number;
}

/** A ball under no power. */
export const PLAIN = look('cyan', 13, (brush) =>
  orb(brush, 0, 0, BALL_RADIUS, ['#fff', '#fff', '#bdf3ff']),
);
const FIRE = look('orange', 20, (brush) =>
  orb(brush, 0, 0, BALL_RADIUS + 4, ['#fff', '#fff2a8', '#ff9a2e', '#ff4a1c00']),
);
const BOMB = look('red', 13, (brush) => {
  disc(brush, 0, 0, BALL_RADIUS + 0.5, '#fff');
  disc(brush, 0, 0, BALL_RADIUS - 1.5, INK);
  stroke(brush, 'M-2.5-2.5l5 5M2.5-2.5l-5 5', shade('yellow', 65), 1.6);
});

const PHANTOM: BallLook = {
  sprite: new Sprite({ width: GLOW_RADIUS, height: GLOW_RADIUS }, (brush) =>
    orb(brush, 0, 0, BALL_RADIUS + 1, ['#ffffff08', '#ffffff10', '#ffffff60', '#ffffff00']),
  ),
  trail: 'white',
  trailFrames: 1,
};

/** Draws every ball between its last two places, with its trail. */
export function drawBalls(brush: Brush, shot: Shot<BreakoutState>): void {
  const { state, blend } = shot;
  const current = lookIn(state);
  for (const ball of state.balls) {
    if (ball.grip !== null) {
      const lag = (state.paddle.centre - shot.previous.paddle.centre) * (1 - blend);
      current.sprite.draw(brush, ball.x - lag, ball.y);
      continue;
    }
    drawFlyingBall(brush, ball, (back) => shot.past(back).balls, blend, current);
  }
}

/** Where the balls and their trails are. */
export function ballAreas(shot: Shot<BreakoutState>): Rect[] {
  const areas: Rect[] = [];
  for (let back = lookIn(shot.state).trailFrames; back >= 0; back--) {
    for (const ball of shot.past(back).balls) areas.push(rectAround(ball, GLOW_RADIUS + 2));
  }
  return areas;
}

/** Draws one ball in flight. `past` gives all the balls as they were some frames back. */
export function drawFlyingBall(
  brush: Brush,
  ball: Ball,
  past: PastBalls,
  blend: number,
  { sprite, trail, trailFrames } = PLAIN,
): void {
  const [before = ball, ...older] = pathOf(ball, past, trailFrames);
  const head = { x: lerp(before.x, ball.x, blend), y: lerp(before.y, ball.y, blend) };
  drawTrail(brush, head, [before, ...older], trail);
  sprite.draw(brush, head.x, head.y);
}

function lookIn(state: BreakoutState): BallLook {
  if (hasPower(state, 'phantom')) return PHANTOM;
  if (hasPower(state, 'fireball')) return FIRE;
  return hasPower(state, 'bomb') ? BOMB : PLAIN;
}

function look(tint: Tint, trailFrames: number, paintBody: (brush: Brush) => void): BallLook {
  const sprite = new Sprite({ width: 2 * GLOW_RADIUS, height: 2 * GLOW_RADIUS }, (brush) => {
    orb(
      brush,
      0,
      0,
      GLOW_RADIUS,
      [0.9, 0.4, 0.1, 0].map((alpha) => shade(tint, 65, alpha)),
    );
    paintBody(brush);
  });
  return { sprite, trail: tint, trailFrames };
}

// Balls have no names, so a ball's past self is the nearest ball of the frame before.
function pathOf(ball: Ball, past: PastBalls, frames: number): Ball[] {
  const path: Ball[] = [];
  let later = ball;
  for (let back = 1; back <= frames && later.grip === null; back++) {
    const earlier = nearest(past(back), later);
    if (!earlier) break;
    path.push(earlier);
    later = earlier;
  }
  return path;
}

function nearest(balls: readonly Ball[], later: Ball): Ball | undefined {
  let [best, least]: [Ball | undefined, number] = [undefined, Infinity];
  for (const ball of balls) {
    const distance = distanceBetween(ball, later);
    // Where two balls cross, the one with the same heading is the same ball.
    const unlike = distance + (ball.dx === later.dx ? 0 : LONGEST_STEP);
    if (distance <= LONGEST_STEP && unlike < least) [best, least] = [ball, unlike];
  }
  return best;
}

// A ribbon that narrows and fades from the ball backwards, and folds where the ball bounced.
function drawTrail(brush: Brush, head: Point, path: readonly Point[], tint: Tint): void {
  let [from, fromWidth, reach] = [head, BALL_RADIUS, 0];
  brush.beginPath();
  for (const [index, to] of path.entries()) {
    const length = distanceBetween(to, from);
    if (length === 0) continue;
    const toWidth = BALL_RADIUS * (1 - (index + 1) / path.length);
    const [asideX, asideY] = [(from.y - to.y) / length, (to.x - from.x) / length];
    brush.moveTo(from.x + asideX * fromWidth, from.y + asideY * fromWidth);
    brush.lineTo(to.x + asideX * toWidth, to.y + asideY * toWidth);
    brush.lineTo(to.x - asideX * toWidth, to.y - asideY * toWidth);
    brush.lineTo(from.x - asideX * fromWidth, from.y - asideY * fromWidth);
    [from, fromWidth, reach] = [to, toWidth, reach + length];
  }
  brush.fillStyle = outwards(brush, head.x, head.y, reach, [
    shade(tint, 72, 0.8),
    shade(tint, 55, 0),
  ]);
  brush.fill();
}
