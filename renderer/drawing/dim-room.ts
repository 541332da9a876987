import type { Rect } from '../../shared/engine/geometry';
import type { Brush } from './brush';
import { fade, outwards } from './paint';

const CABINET = '#0e0f14';
const SHADES = [0.3, 0.42, 0.62, 0.84];

/** Darkens a room, most of all far from its middle, so that the field stays the brightest thing in it. */
export function dimRoom(brush: Brush, { x, y, width, height }: Rect): void {
  const colours = SHADES.map((shade) => fade(CABINET, shade));
  const radius = Math.hypot(width, height) / 2;
  brush.fillStyle = outwards(brush, x + width / 2, y + height / 2, radius, colours);
  brush.fillRect(x, y, width, height);
}
