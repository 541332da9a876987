import type { Point } from '../../../shared/engine/geometry';
import { tracePolygon } from '../../../shared/shapes/outline';
import { fade } from '../../drawing/paint';
import { starCorners, traceStar } from '../../drawing/star';
import { MOST_STARS, type Brush } from '../game-view';
import { INK } from './chart';

const FACET_COLOUR = '#dd972b';

/** Three stars in a row around a point, of which the first `lit` are filled. */
export function drawRating(brush: Brush, at: Point, radius: number, lit: number): void {
  for (let star = 0; star < MOST_STARS; star++) {
    const centre = { x: at.x + (star - 1) * radius * 2.3, y: at.y };
    brush.beginPath();
    traceStar(brush, centre.x, centre.y, radius);
    brush.fillStyle = star < lit ? INK.gold : fade(INK.night, 0.7);
    brush.fill();
    brush.strokeStyle = star < lit ? INK.gold : INK.brass;
    brush.lineWidth = radius / 8;
    brush.lineJoin = 'round';
    brush.stroke();
    if (star < lit) shadeFacets(brush, centre, radius);
  }
}

// One side of each point is in shade, as on the player's compass rose.
function shadeFacets(brush: Brush, centre: Point, radius: number): void {
  const corners = starCorners(centre.x, centre.y, radius);
  brush.beginPath();
  for (let tip = 0; tip < corners.length; tip += 2) {
    tracePolygon(brush, [centre, ...corners.slice(tip, tip + 2)]);
  }
  brush.fillStyle = FACET_COLOUR;
  brush.fill();
}
