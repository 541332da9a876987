import { poseAt } from '../../../../shared/engine/echo/loop-state';
import { itemAt } from '../../../../shared/engine/item-at';
import { TAU } from '../../../../shared/engine/maths';
import { BALL_RADIUS } from '../../../../shared/games/breakout/ball';
import { phaseAt, placeOf, reaches, returned } from '../../../../shared/games/breakout/echo/flight';
import {
  forecast,
  leaving,
  panesOn,
  type Hop,
} from '../../../../shared/games/breakout/echo/forecast';
import { BEAT_FRAMES, centreOf, FLOOR_ROW } from '../../../../shared/games/breakout/echo/grid';
import type { Layout } from '../../../../shared/games/breakout/echo/layout';
import { columnOf, type EchoState } from '../../../../shared/games/breakout/echo/mode';
import { progress } from '../../../drawing/easing';
import { faintly, fill, ring, stroke } from '../../../drawing/paint';
import { drawBadge, selfColour } from '../../../drawing/selves';
import type { Brush } from '../../game-view';
import { INK } from '../palette';
import { momentOf, type EchoShot } from './moment';
import { markPanes } from './panes';

// A landing's ring closes over so many beats: about the time that a ball takes to come back.
const WARNING_BEATS = 20;
const WIDEST_RING = 15;
const RISING_DOT = 2.3;
const FALLING_DOT = 1.5;

/**
 * Rings each place where a ball will land, with the number of the echo that will be there. Dots
 * show where each paddle will send its next balls, and where those will land in their turn.
 */
export function drawGuides(brush: Brush, shot: EchoShot): void {
  const { state } = shot;
  const { layout } = state.stage;
  const live = state.echoes.length;
  const aimedAt: number[] = [];
  for (const { to, beat } of landingsOf(state)) {
    const paddles = [
      ...state.echoes.map((echo) => poseAt(echo, beat * BEAT_FRAMES)),
      itemAt(state.selves, live),
    ].map(columnOf);
    const self = paddles.findIndex((paddle) => reaches(paddle, to.column));
    const far = progress(beat - momentOf(shot) / BEAT_FRAMES, WARNING_BEATS);
    const { x, y } = centreOf(to);
    const colour = self < 0 ? '#fff' : selfColour(self);
    faintly(brush, 1 - 0.7 * far, () => {
      ring(brush, x, y - 2, BALL_RADIUS + far * WIDEST_RING, colour, 2);
    });
    if (self < 0) continue;
    if (self < live) drawBadge(brush, x, y - 2, self, { radius: 13 });
    if ((aimedAt[self] ??= beat) !== beat) continue;
    const way = forecast(layout, returned(to, itemAt(paddles, self)), beat);
    if (self === live) markPanes(brush, state, panesOn(layout, way));
    faintly(brush, self === live ? 1 : 0.45, () => drawWay(brush, layout, way, colour));
  }
}

// Every landing that is already on its way within this loop, soonest first.
function landingsOf({ stage, world, tick }: EchoState): Hop[] {
  const { layout } = stage;
  const beat = Math.round(tick / BEAT_FRAMES);
  const arriving = phaseAt(tick) < 0;
  const flying = arriving ? world.balls.flatMap((ball) => leaving(layout, ball)) : world.balls;
  const waiting = layout.cradles.filter((cradle) => cradle.beat * BEAT_FRAMES > tick);
  return [
    ...(arriving ? world.balls.map((ball) => ({ from: ball, to: ball, beat })) : []),
    ...flying.flatMap((ball) => forecast(layout, ball, beat)),
    ...waiting.flatMap((cradle) => forecast(layout, { ...cradle, dx: 0, dy: 1 }, cradle.beat)),
  ]
    .filter((hop) => hop.to.row === FLOOR_ROW && hop.beat * BEAT_FRAMES < stage.ticks)
    .sort((one, other) => one.beat - other.beat);
}

// The dots of a rising ball are the larger.
function drawWay(brush: Brush, layout: Layout, way: readonly Hop[], colour: string): void {
  const dots = new Path2D();
  for (const { from, to } of way) {
    const radius = to.dy < 0 ? RISING_DOT : FALLING_DOT;
    for (const { x, y } of [
      placeOf(layout, from, 1 / 6),
      placeOf(layout, from, 1 / 2),
      placeOf(layout, to, -1 / 6),
    ]) {
      dots.moveTo(x + radius, y);
      dots.arc(x, y, radius, 0, TAU);
    }
  }
  stroke(brush, dots, INK, 2);
  fill(brush, dots, colour);
}
