import { distanceBetween, type Point } from '../../../../shared/engine/geometry';
import { lerp } from '../../../../shared/engine/maths';
import { BALL_RADIUS } from '../../../../shared/games/boxball/ball';
import type { BoxballEchoState } from '../../../../shared/games/boxball/echo/mode';
import { DROP_Y } from '../../../../shared/games/boxball/echo/parts';
import { faintly, turnedAt } from '../../../drawing/paint';
import { drawBadge, ECHO_OPACITY, selfColour } from '../../../drawing/selves';
import type { Brush, Shot } from '../../game-view';
import { fillTraced, PAPER, strokeTraced, traceDisc } from '../paper';

/** The height of the rail that the selves run along. */
export const RAIL_Y = DROP_Y - 22;

const TRAIL_FRAMES = [2, 4, 6, 8, 10];

// No ball flies this far in a frame, so one that did has been through a hat.
const JUMP_UNITS = 40;

/** Each self, as a claw on the rail that holds its ball until it lets go. */
export function drawClaws(brush: Brush, { state, previous, blend }: Shot<BoxballEchoState>): void {
  state.selves.forEach((self, index) => {
    const live = index === state.echoes.length;
    const x = lerp(previous.selves[index]?.x ?? self.x, self.x, blend);
    if (!self.dropped) drawBall(brush, { x, y: DROP_Y }, index, live);
    faintly(brush, live ? 1 : ECHO_OPACITY, () => {
      turnedAt(brush, x, RAIL_Y, 0, () => drawClaw(brush, index, self.dropped));
    });
  });
}

/** The balls that have been dropped, each with its self's number and a trail of its colour. */
export function drawBalls(brush: Brush, shot: Shot<BoxballEchoState>): void {
  const { state, previous, blend, calm } = shot;
  state.world.balls.forEach((ball, index) => {
    if (!ball) return;
    if (!calm && !ball.place) drawTrail(brush, shot, index);
    const before = previous.world.balls[index] ?? ball;
    const share = distanceBetween(ball, before) > JUMP_UNITS ? 1 : blend;
    const centre = { x: lerp(before.x, ball.x, share), y: lerp(before.y, ball.y, share) };
    faintly(brush, ball.place === 'floor' ? ECHO_OPACITY : 1, () =>
      drawBall(brush, centre, index, index === state.echoes.length),
    );
  });
}

function drawBall(brush: Brush, { x, y }: Point, index: number, live: boolean): void {
  fillTraced(brush, PAPER.cream, () => traceDisc(brush, x, y, BALL_RADIUS + 1.6));
  drawBadge(brush, x, y, index, { live, radius: BALL_RADIUS });
}

function drawClaw(brush: Brush, index: number, open: boolean): void {
  const reach = open ? 22 : 15;
  const fingers = (): void => {
    for (const side of [-1, 1]) {
      brush.moveTo(side * 3, 5);
      brush.quadraticCurveTo(side * reach, 8, side * (reach - 2), open ? 17 : 25);
    }
  };
  strokeTraced(brush, PAPER.ink, 4.4, fingers);
  strokeTraced(brush, selfColour(index), 2.2, fingers);
  const body = (): void => brush.roundRect(-12, -5, 24, 12, 4);
  fillTraced(brush, selfColour(index), body);
  strokeTraced(brush, PAPER.ink, 1.2, body);
  fillTraced(brush, PAPER.ink, () => [-6, 6].forEach((x) => traceDisc(brush, x, 0, 2.2)));
}

function drawTrail(brush: Brush, shot: Shot<BoxballEchoState>, index: number): void {
  faintly(brush, 0.55, () => {
    fillTraced(brush, selfColour(index), () => {
      for (const frames of TRAIL_FRAMES) {
        const past = shot.past(frames).world.balls[index];
        if (past) traceDisc(brush, past.x, past.y, BALL_RADIUS * (0.9 - frames / 15));
      }
    });
  });
}
