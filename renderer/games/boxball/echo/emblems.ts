import type { Cord } from '../../../../shared/games/boxball/echo/parts';
import type { Brush } from '../../game-view';
import { traceDisc, fillTraced, PAPER, traceCorners, strokeTraced } from '../paper';
import { turnedAt } from '../../../drawing/paint';

/** The colour of each cord, and of all that is tied to it. */
export const CORD_COLOURS: Readonly<Record<Cord, string>> = {
  heart: PAPER.red,
  moon: PAPER.blue,
  diamond: '#9a4fd0',
  clover: '#178a5c',
};

// Each about the origin, within a radius of 5.
const EMBLEMS: Readonly<Record<Cord, (brush: Brush) => void>> = {
  heart(brush) {
    brush.moveTo(0, 4.8);
    brush.bezierCurveTo(-9, -1.5, -3, -7, 0, -2.2);
    brush.bezierCurveTo(3, -7, 9, -1.5, 0, 4.8);
  },
  moon(brush) {
    brush.arc(0, 0, 4.8, 0.3, 4.5);
    brush.quadraticCurveTo(-2.4, 3, 4.6, 1.4);
  },
  diamond: (brush) => traceCorners(brush, [0, -5.4], [4, 0], [0, 5.4], [-4, 0]),
  clover(brush) {
    traceDisc(brush, 0, -2.4, 2.4);
    traceDisc(brush, -2.6, 1, 2.4);
    traceDisc(brush, 2.6, 1, 2.4);
    brush.rect(-0.8, 0, 1.6, 5);
  },
};

/** A cord's emblem on a button, so that colour is not the only sign of what works what. */
export function drawEmblem(brush: Brush, cord: Cord, x: number, y: number, radius = 7.5): void {
  turnedAt(brush, x, y, 0, () => {
    brush.scale(radius / 7.5, radius / 7.5);
    fillTraced(brush, PAPER.cream, () => traceDisc(brush, 0, 0, 7.5));
    strokeTraced(brush, PAPER.ink, 1, () => traceDisc(brush, 0, 0, 7.5));
    fillTraced(brush, CORD_COLOURS[cord], () => EMBLEMS[cord](brush));
  });
}
