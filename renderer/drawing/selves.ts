import type { Point } from '../../shared/engine/geometry';
import { itemAt } from '../../shared/engine/item-at';
import type { Brush } from './brush';
import { disc, pathThrough, ring, stroke } from './paint';
import { setCentredFont } from './typeface';

// Light enough for dark digits, and apart in hue and in lightness.
const SELF_COLOURS = ['#5fd4ff', '#ff8fc7', '#a6ec6a', '#ffb454', '#c3a6ff'];
const BADGE_INK = '#10131f';

/** How strongly an echo is drawn, beside the live self. */
export const ECHO_OPACITY = 0.62;

/** A self's colour, in every game and on its lane: six hexadecimal digits. The first has index 0. */
export function selfColour(index: number): string {
  return itemAt(SELF_COLOURS, index);
}

/** A self's number in a disc: solid for the live self, hollow for an echo. */
export function drawBadge(
  brush: Brush,
  x: number,
  y: number,
  index: number,
  { live = false, radius = 10 } = {},
): void {
  const colour = selfColour(index);
  disc(brush, x, y, radius, live ? colour : BADGE_INK);
  ring(brush, x, y, radius, live ? BADGE_INK : colour, radius / 6);
  setCentredFont(brush, radius * 1.35, 700);
  brush.fillStyle = live ? BADGE_INK : colour;
  brush.fillText(String(index + 1), x, y + radius * 0.08);
}

/** A self where it is not now, but was, will be or could be. */
export function drawPhantom(brush: Brush, { x, y }: Point, index: number): void {
  brush.setLineDash([2, 7]);
  ring(brush, x, y, 26, selfColour(index), 3);
  brush.setLineDash([]);
  drawBadge(brush, x, y, index, { radius: 16 });
}

/** A phantom on the first of some places, and a dashed line through the rest. */
export function drawWayAhead(brush: Brush, places: readonly Point[], index: number): void {
  brush.setLineDash([8, 10]);
  stroke(brush, pathThrough(places), selfColour(index), 3);
  brush.setLineDash([]);
  if (places[0]) drawPhantom(brush, places[0], index);
}
