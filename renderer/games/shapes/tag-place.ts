import type { Point } from '../../../shared/engine/geometry';
import { knobOf } from '../../../shared/games/shapes/handles';
import { boxCorners } from '../../../shared/shapes/outline';
import type { Shape } from '../../../shared/shapes/shape';
import { TITLE_BLOCK } from './blueprint';

// Half a tag, its nib, and the radius of a knob.
const GAP_UNITS = 38;
const HALF_TAG_UNITS = 18;
const NEAR_UNITS = 60;

/**
 * The middle of an outline's tag: under it, or over it where the title block is in the way. As the
 * piece arrives, the tag stands back from its handles and knob, and from where they have to go.
 */
export function tagPlace(outline: Shape, piece: Shape): Point {
  const { y, height } = outline.bounds();
  const isNear = Math.hypot(piece.x - outline.x, piece.y - outline.y) < NEAR_UNITS;
  const handles = (isNear ? [outline, piece] : []).flatMap((shape) => [
    ...boxCorners(shape),
    knobOf(shape) ?? shape,
  ]);
  const heights = [y, y + height, ...handles.map((handle) => handle.y)];
  const [above, below] = [Math.min(...heights) - GAP_UNITS, Math.max(...heights) + GAP_UNITS];
  const roomBelow = TITLE_BLOCK.y - below;
  return { x: outline.x, y: roomBelow >= Math.min(HALF_TAG_UNITS, above) ? below : above };
}
