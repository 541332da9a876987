import type { Point } from '../../../../shared/engine/geometry';
import { clamp } from '../../../../shared/engine/maths';
import { fade, fill, stroke } from '../../../drawing/paint';
import { font, setCentredFont } from '../../../drawing/typeface';
import type { Brush } from '../../game-view';
import { INK } from '../chart';
import { FIELD, SMALLEST_TYPE } from './framing';

const PLAQUE_TYPE = SMALLEST_TYPE + 1;

/** A few letters or digits, centred on a point. */
export function writeCentred(
  brush: Brush,
  text: string,
  at: Point,
  size: number,
  colour: string,
): void {
  setCentredFont(brush, size, 700);
  brush.fillStyle = colour;
  brush.fillText(text, at.x, at.y + size / 16);
}

/** A few words on a plaque, centred on a point of the field and kept inside it. */
export function drawPlaque(
  brush: Brush,
  text: string,
  at: Point,
  colour: string = INK.brass,
): void {
  brush.font = font(PLAQUE_TYPE, 700);
  const [width, height] = [brush.measureText(text).width + 28, PLAQUE_TYPE + 16];
  const x = clamp(at.x, width / 2 + 8, FIELD.width - width / 2 - 8);
  const plaque = new Path2D();
  plaque.roundRect(x - width / 2, at.y - height / 2, width, height, 10);
  fill(brush, plaque, fade(INK.night, 0.94));
  stroke(brush, plaque, colour, 2);
  writeCentred(brush, text, { x, y: at.y }, PLAQUE_TYPE, INK.starlight);
}
