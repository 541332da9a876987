import { TAU } from '../../../../shared/engine/maths';
import type { Cord } from '../../../../shared/games/boxball/echo/parts';
import { Sprite } from '../../../drawing/sprite';
import type { Brush } from '../../game-view';
import { cutOut, traceDisc, fillTraced, PAPER, strokeTraced } from '../paper';
import { traceStar } from '../../../drawing/star';
import { turnedAt } from '../../../drawing/paint';
import { CORD_COLOURS, drawEmblem } from './emblems';

// What a ball works by passing it. Each is drawn about the origin.

const TIMER_RADIUS = 21;

const BELL = new Sprite({ width: 44, height: 44 }, (brush) => {
  const trace = (): void => {
    brush.moveTo(-15, 11);
    brush.bezierCurveTo(-8, 5, -14, -14, 0, -14);
    brush.bezierCurveTo(14, -14, 8, 5, 15, 11);
    brush.closePath();
  };
  cutOut(brush, PAPER.darkWood, () => traceDisc(brush, 0, 12, 4), 1);
  strokeTraced(brush, PAPER.darkWood, 2, () => traceDisc(brush, 0, -15, 2.5));
  cutOut(brush, PAPER.gold, trace, 2);
  strokeTraced(brush, PAPER.darkWood, 1.2, trace);
});

const CARD = new Sprite({ width: 46, height: 46 }, (brush) => {
  cutOut(brush, PAPER.cream, () => traceDisc(brush, 0, 0, 17), 2);
});

/** A bell, tilted by `sway`, in a ring that shows the share of its time that is `left`. */
export function drawBell(brush: Brush, cord: Cord, left: number, sway: number): void {
  if (left > 0) {
    const trace = (): void => brush.arc(0, 0, TIMER_RADIUS, -TAU / 4, (left - 0.25) * TAU);
    strokeTraced(brush, PAPER.cream, 6, trace);
    strokeTraced(brush, CORD_COLOURS[cord], 3.5, trace);
  }
  turnedAt(brush, 0, -14, sway, () => {
    BELL.draw(brush, 0, 14);
    drawEmblem(brush, cord, 0, 15, 6.5);
  });
}

/** A target, which turns over to a star as `turned` goes from 0 to 1. */
export function drawTarget(brush: Brush, cord: Cord, turned: number): void {
  brush.save();
  brush.scale(Math.max(0.08, Math.abs(1 - 2 * turned)), 1);
  CARD.draw(brush, 0, 0);
  if (turned < 0.5) strokeTraced(brush, CORD_COLOURS[cord], 4, () => traceDisc(brush, 0, 0, 13));
  else {
    fillTraced(brush, CORD_COLOURS[cord], () => traceDisc(brush, 0, 0, 15.5));
    fillTraced(brush, PAPER.gold, () => traceStar(brush, 0, 0, 16));
  }
  drawEmblem(brush, cord, 0, 0, turned < 0.5 ? 7.5 : 6);
  brush.restore();
}
