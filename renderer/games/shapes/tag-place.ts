import { distanceBetween, type Point } from '../../../shared/engine/geometry';
import { clamp } from '../../../shared/engine/maths';
import { FIELD } from '../../../shared/games/shapes/grid';
import { knobOf } from '../../../shared/games/shapes/handles';
import { boundsOf, boxCorners } from '../../../shared/shapes/outline';
import type { Shape } from '../../../shared/shapes/shape';
import { TITLE_BLOCK } from './blueprint';
import { KNOB_RADIUS } from './selection';
import { TAG_HEIGHT, TAG_MARGIN } from './tag';

// A tag's nib, and the radius of a knob.
const GAP_UNITS = 22;
const NEAR_UNITS = 60;

/**
 * The middle of an outline's tag: under it, over it or beside it, wherever it first covers neither
 * the outline nor the piece with its handles. As the piece arrives, the tag also stands back from
 * where the handles have to go.
 */
export function tagPlace(outline: Shape, piece: Shape, width: number): Point {
  const isNear = distanceBetween(piece, outline) < NEAR_UNITS;
  const goal = isNear ? boundsOf([outline, piece].flatMap(handlesOf)) : outline.bounds();
  const obstacles = [goal, boundsOf(handlesOf(piece))];
  const [across, down] = [width / 2, TAG_HEIGHT / 2];
  const places = [
    { x: outline.x, y: goal.y + goal.height + GAP_UNITS + down },
    { x: outline.x, y: goal.y - GAP_UNITS - down },
    { x: goal.x + goal.width + GAP_UNITS + across, y: outline.y },
    { x: goal.x - GAP_UNITS - across, y: outline.y },
  ].map(({ x, y }) => ({
    x: clamp(x, TAG_MARGIN + across, FIELD.width - TAG_MARGIN - across),
    y: clamp(y, TAG_MARGIN + down, TITLE_BLOCK.y - down),
  }));
  const covered = (place: Point): number =>
    obstacles.reduce(
      (sum, rect) =>
        sum +
        overlap(place.x, across + KNOB_RADIUS, rect.x, rect.width) *
          overlap(place.y, down + KNOB_RADIUS, rect.y, rect.height),
      0,
    );
  return places.reduce((best, place) => (covered(place) < covered(best) ? place : best));
}

function handlesOf(shape: Shape): Point[] {
  return [...boxCorners(shape), knobOf(shape) ?? shape];
}

function overlap(middle: number, reach: number, from: number, length: number): number {
  return Math.max(0, Math.min(middle + reach, from + length) - Math.max(middle - reach, from));
}
