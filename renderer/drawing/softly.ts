import type { Rect } from '../../shared/engine/geometry';
import type { Brush } from './brush';
import { brushOf, discard } from './sprite';

const UNITS_PER_PIXEL = 3;

/**
 * Covers an area with a picture that has no edges, such as a sky of wide glows. It is painted small and
 * stretched, because a gradient costs a great deal for each pixel where there is no GPU.
 */
export function softly(brush: Brush, area: Rect, paint: (small: Brush) => void): void {
  const pixels = (units: number): number => Math.ceil(units / UNITS_PER_PIXEL);
  const image = new OffscreenCanvas(pixels(area.width), pixels(area.height));
  const small = brushOf(image, true);
  small.scale(image.width / area.width, image.height / area.height);
  small.translate(-area.x, -area.y);
  paint(small);
  brush.drawImage(image, area.x, area.y, area.width, area.height);
  discard(image);
}
