import { rectAround, type Rect } from '../../../shared/engine/geometry';
import type { Ball } from '../../../shared/games/breakout/ball';
import { firstCollision } from '../../../shared/games/breakout/flight';
import { hasPower, type BreakoutState } from '../../../shared/games/breakout/state';
import { disc, faintly } from '../../drawing/paint';
import type { Brush, Shot } from '../game-view';
import { shade } from './palette';

const DOT_GAP = 16;
const DOT_RADIUS = 1.8;
const SERVE_DOTS = 5;
const SIGHT_DOTS = 36;
// More lines than this would be a tangle.
const MOST_GUIDED_BALLS = 3;
const COLOUR = shade('cyan', 85);

/** Dots the way that a held ball will go and, with the Sight power, the way of those in flight. */
export function drawGuides(brush: Brush, { state }: Shot<BreakoutState>): void {
  for (const { ball, dots } of guidedBalls(state)) drawWay(brush, state, ball, dots);
}

/** Where the dots can be. */
export function guideAreas({ state }: Shot<BreakoutState>): Rect[] {
  return guidedBalls(state).map(({ ball, dots }) => rectAround(ball, (dots + 1) * DOT_GAP));
}

function guidedBalls(state: BreakoutState): { ball: Ball; dots: number }[] {
  const sighted = hasPower(state, 'sight');
  return state.balls
    .slice(0, MOST_GUIDED_BALLS)
    .filter(({ grip }) => sighted || grip !== null)
    .map((ball) => ({ ball, dots: sighted ? SIGHT_DOTS : SERVE_DOTS }));
}

function drawWay(brush: Brush, state: BreakoutState, start: Ball, dots: number): void {
  let ball = start;
  for (let dot = 0; dot < dots; dot++) {
    const collision = firstCollision(state, ball, DOT_GAP);
    if (collision?.what === 'brick') return;
    ball = ball.advance(collision?.contact.distance ?? DOT_GAP);
    const { x, y } = ball;
    faintly(brush, 0.9 - (0.7 * dot) / dots, () => disc(brush, x, y, DOT_RADIUS, COLOUR));
    if (collision?.what === 'paddle') ball = state.paddle.aim(ball);
    else if (collision) ball = ball.reflect(collision.contact.normal);
  }
}
