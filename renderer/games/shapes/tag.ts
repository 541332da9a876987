import type { Point, Rect } from '../../../shared/engine/geometry';
import { clamp } from '../../../shared/engine/maths';
import { FIELD } from '../../../shared/games/shapes/grid';
import { font } from '../../drawing/typeface';
import type { Brush } from '../game-view';
import { CHALK, NAVY } from './palette';

const HEIGHT = 32;
const PADDING = 13;
const NIB_UNITS = 10;
const MARGIN = 8;

/** How a tag looks, if it is not chalk on navy. */
export interface TagStyle {
  readonly ground?: string;
  readonly lettering?: string;
  /** Room to leave before the text, for a symbol. */
  readonly indent?: number;
  /** What the tag is about. A nib on its top or bottom edge points that way. */
  readonly towards?: Point;
}

/** Draws a short text on a rounded label, as near to a point as the field allows. Gives its box. */
export function drawTag(brush: Brush, text: string, at: Point, style: TagStyle = {}): Rect {
  const { ground = NAVY, lettering = CHALK, indent = 0, towards } = style;
  brush.font = font(18);
  const width = brush.measureText(text).width + indent + 2 * PADDING;
  const x = clamp(at.x - width / 2, MARGIN, FIELD.width - MARGIN - width);
  const y = clamp(at.y - HEIGHT / 2, MARGIN, FIELD.height - MARGIN - HEIGHT);
  brush.beginPath();
  brush.roundRect(x, y, width, HEIGHT, HEIGHT / 2);
  brush.fillStyle = ground;
  brush.fill();
  if (towards) {
    const side = Math.sign(towards.y - at.y);
    const root = { x: x + width / 2, y: y + HEIGHT / 2 + side * (HEIGHT / 2 - 1) };
    brush.beginPath();
    brush.moveTo(root.x - NIB_UNITS, root.y);
    brush.lineTo(root.x, root.y + side * NIB_UNITS);
    brush.lineTo(root.x + NIB_UNITS, root.y);
    brush.fill();
  }
  brush.textAlign = 'left';
  brush.textBaseline = 'middle';
  brush.fillStyle = lettering;
  brush.fillText(text, x + PADDING + indent, y + HEIGHT / 2 + 1);
  return { x, y, width, height: HEIGHT };
}
