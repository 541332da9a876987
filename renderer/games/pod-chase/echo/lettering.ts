import type { Point } from '../../../../shared/engine/geometry';
import { font } from '../../../drawing/typeface';
import type { Brush } from '../../game-view';

/** A few letters or digits, centred on a point. */
export function letter(brush: Brush, text: string, at: Point, size: number, colour: string): void {
  brush.font = font(size, 700);
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  brush.fillStyle = colour;
  brush.fillText(text, at.x, at.y + size / 16);
}
