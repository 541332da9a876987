import type { Point } from '../../../shared/engine/geometry';
import { TAU } from '../../../shared/engine/maths';
import type { Brush } from '../game-view';
import { faded, INK } from './chart';

const MOST_STARS = 3;
const WAIST_SHARE = 0.48;

/** Three stars in a row around a point, of which the first `lit` are filled. */
export function drawRating(brush: Brush, at: Point, radius: number, lit: number): void {
  for (let star = 0; star < MOST_STARS; star++) {
    traceStar(brush, { x: at.x + (star - 1) * radius * 2.3, y: at.y }, radius);
    brush.fillStyle = star < lit ? INK.gold : faded(INK.night, 0.7);
    brush.fill();
    brush.strokeStyle = star < lit ? INK.gold : INK.brass;
    brush.lineWidth = radius / 8;
    brush.lineJoin = 'round';
    brush.stroke();
  }
}

function traceStar(brush: Brush, { x, y }: Point, radius: number): void {
  brush.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const reach = corner % 2 === 0 ? radius : radius * WAIST_SHARE;
    const angle = (corner * TAU) / 10;
    brush.lineTo(x + Math.sin(angle) * reach, y - Math.cos(angle) * reach);
  }
  brush.closePath();
}
