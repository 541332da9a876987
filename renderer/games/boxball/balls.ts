import { lerp } from '../../../shared/engine/maths';
import { AREA } from '../../../shared/games/boxball/area';
import { Ball, BALL_RADIUS } from '../../../shared/games/boxball/ball';
import { flightOf } from '../../../shared/games/boxball/flight';
import { canDrop, type BoxballState } from '../../../shared/games/boxball/state';
import { Sprite } from '../../drawing/sprite';
import type { Brush, Shot } from '../game-view';
import { cutOut, traceDisc, fillTraced, PAPER, strokeTraced } from './paper';
import { traceStar } from '../../drawing/star';
import { turnedAt } from '../../drawing/paint';

const TRAIL_FRAMES = [3, 6, 9, 12];
const FRAMES_PER_DOT = 4;
const DOT_CLEARANCE = BALL_RADIUS + 4;

/** A ball, about the origin. */
export const BALL = new Sprite({ width: 30, height: 30 }, (brush) => {
  cutOut(brush, PAPER.cream, () => traceDisc(brush, 0, 0, BALL_RADIUS), 1.2);
  fillTraced(brush, PAPER.red, () => traceDisc(brush, 0, 0, BALL_RADIUS - 1.3));
  fillTraced(brush, PAPER.darkRed, () => {
    brush.arc(0, 0, BALL_RADIUS - 1.3, -0.6, 2.4);
    brush.quadraticCurveTo(5, 6, 7.2, -4.9);
  });
  fillTraced(brush, PAPER.gold, () => traceStar(brush, 0, 0, 6));
});

/** One dot of a guide. */
export const DOT = new Sprite({ width: 6, height: 6 }, (brush) => {
  fillTraced(brush, PAPER.ink, () => traceDisc(brush, 0, 0, 2.5));
  fillTraced(brush, PAPER.cream, () => traceDisc(brush, 0, 0, 1.7));
});

/** The chosen balls in the air, each with a trail and a shadow on the floor. */
export function drawBalls(
  brush: Brush,
  shot: Shot<BoxballState>,
  chosen: (ball: Ball) => boolean,
): void {
  for (const ball of shot.state.balls.filter(chosen)) {
    if (!shot.calm) drawTrail(brush, shot, ball);
    const before = sameBall(shot.previous, ball) ?? ball;
    const [x, y] = [lerp(before.x, ball.x, shot.blend), lerp(before.y, ball.y, shot.blend)];
    const nearness = Math.max(0, y / AREA.height - 0.6) / 0.4;
    fillTraced(brush, 'rgb(30 10 20 / 0.35)', () => {
      brush.ellipse(x, AREA.height - 2, nearness * BALL_RADIUS, nearness * 2, 0, 0, Math.PI * 2);
    });
    turnedAt(brush, x, y, shot.calm ? 0 : x / BALL_RADIUS + y / 60, () => BALL.draw(brush, 0, 0));
  }
}

/** The ball that a click would drop, and dots along the first `reach` units of its fall. */
export function drawPreview(
  brush: Brush,
  { state, pointer }: Shot<BoxballState>,
  reach: number,
): void {
  if (!pointer) return;
  if (!canDrop(state, pointer)) {
    // Someone who aims with the keys has no other way to see where the pointer is.
    strokeTraced(brush, PAPER.ink, 3, () => traceDisc(brush, pointer.x, pointer.y, 4));
    strokeTraced(brush, PAPER.cream, 1.5, () => traceDisc(brush, pointer.x, pointer.y, 4));
    return;
  }
  const ball = Ball.drop(pointer, state.difficulty, state.frame + 1);
  const path = flightOf(ball, state.stage);
  const end = path.findIndex(({ y }) => y > ball.y + reach);
  const isClear = (dot: Ball): boolean =>
    [ball, ...state.balls].every(({ x, y }) => Math.hypot(dot.x - x, dot.y - y) > DOT_CLEARANCE);
  const dots = path
    .slice(0, end)
    .filter((dot, frame) => frame % FRAMES_PER_DOT === 0 && isClear(dot));
  for (const { x, y } of dots) DOT.draw(brush, x, y);
  brush.save();
  brush.globalAlpha *= 0.85;
  BALL.draw(brush, ball.x, ball.y);
  brush.setLineDash([3, 4]);
  strokeTraced(brush, PAPER.cream, 1.4, () => traceDisc(brush, ball.x, ball.y, BALL_RADIUS + 3.4));
  brush.restore();
}

function drawTrail(brush: Brush, shot: Shot<BoxballState>, ball: Ball): void {
  fillTraced(brush, 'rgb(255 244 220 / 0.45)', () => {
    for (const frames of TRAIL_FRAMES) {
      const past = sameBall(shot.past(frames), ball);
      if (past) traceDisc(brush, past.x, past.y, BALL_RADIUS * (0.8 - frames / 19));
    }
  });
}

function sameBall(state: BoxballState, { attempt }: Ball): Ball | undefined {
  return state.balls.find((ball) => ball.attempt.droppedAt === attempt.droppedAt);
}
