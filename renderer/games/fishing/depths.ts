import { DEEP, MIDWATER, POND, SHALLOWS } from '../../../shared/games/fishing/pond';
import { t } from '../../../shared/text/translate';
import { stroke } from '../../drawing/paint';
import { font, legible } from '../../drawing/typeface';
import type { Brush } from '../game-view';
import { inCapitals } from '../view-text';

const DASH_PITCH = 16;
const DASHES = `h7m${DASH_PITCH - 7} 0`.repeat(Math.floor(POND.width / DASH_PITCH));

/** Paints the lines between the layers of the water. */
export function paintDepthLines(brush: Brush): void {
  for (const { top } of [MIDWATER, DEEP])
    stroke(brush, `M${POND.x + 8} ${top}${DASHES}`, '#dcfbff40', 1.5);
}

/** Draws the name of each layer. Weed would hide them in the backdrop. */
export function drawDepthNames(brush: Brush): void {
  brush.font = font(legible(brush, 18), 600);
  brush.textAlign = 'left';
  brush.textBaseline = 'top';
  brush.fillStyle = '#e8fdffd0';
  for (const { name, top } of [SHALLOWS, MIDWATER, DEEP])
    brush.fillText(inCapitals(t(name)), POND.x + 10, top + 9);
}
