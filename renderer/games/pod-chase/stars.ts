import type { Point } from '../../../shared/engine/geometry';
import { TAU } from '../../../shared/engine/maths';
import { fade } from '../../drawing/paint';
import { MOST_STARS, type Brush } from '../game-view';
import { INK } from './chart';

const CORNERS = 10;
const WAIST_SHARE = 0.48;
const FACET_COLOUR = '#dd972b';

/** Three stars in a row around a point, of which the first `lit` are filled. */
export function drawRating(brush: Brush, at: Point, radius: number, lit: number): void {
  for (let star = 0; star < MOST_STARS; star++) {
    const centre = { x: at.x + (star - 1) * radius * 2.3, y: at.y };
    traceStar(brush, centre, radius);
    brush.fillStyle = star < lit ? INK.gold : fade(INK.night, 0.7);
    brush.fill();
    brush.strokeStyle = star < lit ? INK.gold : INK.brass;
    brush.lineWidth = radius / 8;
    brush.lineJoin = 'round';
    brush.stroke();
    if (star < lit) shadeFacets(brush, centre, radius);
  }
}

function traceStar(brush: Brush, centre: Point, radius: number): void {
  brush.beginPath();
  for (let corner = 0; corner < CORNERS; corner++) lineToCorner(brush, centre, radius, corner);
  brush.closePath();
}

// One side of each point is in shade, as on the player's compass rose.
function shadeFacets(brush: Brush, centre: Point, radius: number): void {
  brush.beginPath();
  for (let tip = 0; tip < CORNERS; tip += 2) {
    brush.moveTo(centre.x, centre.y);
    lineToCorner(brush, centre, radius, tip);
    lineToCorner(brush, centre, radius, tip + 1);
  }
  brush.fillStyle = FACET_COLOUR;
  brush.fill();
}

function lineToCorner(brush: Brush, { x, y }: Point, radius: number, corner: number): void {
  const reach = corner % 2 === 0 ? radius : radius * WAIST_SHARE;
  const angle = (corner * TAU) / CORNERS;
  brush.lineTo(x + Math.sin(angle) * reach, y - Math.cos(angle) * reach);
}
