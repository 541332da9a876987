import { ROCKS, WRECK, type Decoration } from '../../../../shared/games/fishing/pond';
import { at } from '../../../drawing/paint';
import { Sprite } from '../../../drawing/sprite';
import type { Brush } from '../../game-view';
import { paintRocks } from './rocks';
import { paintWreck } from './wreck';

// Each picture is a little larger than the place that it hides, and has its origin at its foot.
const PICTURES = [
  { place: ROCKS, paint: paintRocks, size: { width: 192, height: 124 } },
  { place: WRECK, paint: paintWreck, size: { width: 280, height: 188 } },
].map(({ place, paint, size }) => ({
  ...footOf(place),
  rise: size.height / 2,
  sprite: new Sprite(size, (brush) => at(brush, 0, size.height / 2, () => paint(brush))),
}));

/** Draws the rocks and the wreck. */
export function drawDecorations(brush: Brush): void {
  for (const { x, y, rise, sprite } of PICTURES) sprite.draw(brush, x, y - rise);
}

function footOf({ x, y, width, height }: Decoration): { x: number; y: number } {
  return { x: x + width / 2, y: y + height };
}
