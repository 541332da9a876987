import { AREA } from '../../../shared/games/boxball/area';
import type { Brush } from '../game-view';
import { cutOut, traceDisc, fillTraced, PAPER, traceLine, strokeTraced } from './paper';

const FLOOR_TOP = 384;
const STRIPE_WIDTH = 25;

/** The boards at the bottom of a stall of some width. */
export function paintFloor(brush: Brush, width: number): void {
  cutOut(brush, '#6d3d2e', () => brush.rect(-10, FLOOR_TOP, width + 20, 30), 3);
  fillTraced(brush, '#8b5138', () => brush.rect(0, FLOOR_TOP, width, 2));
  strokeTraced(brush, '#542c26', 0.8, () => {
    for (let x = 8; x < width; x += 24) {
      traceLine(brush, x, FLOOR_TOP + 2, x + (x - width / 2) * 0.1, AREA.height);
    }
  });
}

/** The striped awning at its top. */
export function paintAwning(brush: Brush, width: number): void {
  const radius = STRIPE_WIDTH / 2;
  for (let stripe = 0; stripe < width / STRIPE_WIDTH; stripe++) {
    const x = stripe * STRIPE_WIDTH;
    const trace = (): void => {
      brush.rect(x, -10, STRIPE_WIDTH, 24);
      traceDisc(brush, x + radius, 14, radius);
    };
    cutOut(brush, stripe % 2 === 0 ? PAPER.red : PAPER.cream, trace, 2.5);
  }
  cutOut(brush, PAPER.darkRed, () => brush.rect(-5, -5, width + 10, 10));
  fillTraced(brush, PAPER.gold, () => brush.rect(0, 4, width, 1.5));
}
