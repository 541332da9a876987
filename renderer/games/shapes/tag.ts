import type { Point, Rect } from '../../../shared/engine/geometry';
import { clamp } from '../../../shared/engine/maths';
import { FIELD } from '../../../shared/games/shapes/grid';
import { font, legible } from '../../drawing/typeface';
import type { Brush } from '../game-view';
import { CHALK, NAVY } from './palette';

/** A tag's height. */
export const TAG_HEIGHT = 32;

/** The room that a tag leaves to the field's edge. */
export const TAG_MARGIN = 8;

const PADDING = 13;
const NIB_UNITS = 10;

/** How a tag looks, if it is not chalk on navy. */
interface TagStyle {
  readonly ground?: string;
  readonly lettering?: string;
  /** Room to leave before the text, for a symbol. */
  readonly indent?: number;
  /** What the tag is about. A nib on its edge points that way. */
  readonly towards?: Point;
}

/** The width of a text's tag. It sets the tag's font. */
export function tagWidth(brush: Brush, text: string, indent = 0): number {
  brush.font = font(legible(brush, 18));
  const width = brush.measureText(text).width + indent + 2 * PADDING;
  return Math.min(width, FIELD.width - 2 * TAG_MARGIN);
}

/** Draws a short text on a rounded label, as near to a point as the field allows. Gives its box. */
export function drawTag(brush: Brush, text: string, at: Point, style: TagStyle = {}): Rect {
  const { ground = NAVY, lettering = CHALK, indent = 0, towards } = style;
  const width = tagWidth(brush, text, indent);
  const x = clamp(at.x - width / 2, TAG_MARGIN, FIELD.width - TAG_MARGIN - width);
  const y = clamp(at.y - TAG_HEIGHT / 2, TAG_MARGIN, FIELD.height - TAG_MARGIN - TAG_HEIGHT);
  brush.beginPath();
  brush.roundRect(x, y, width, TAG_HEIGHT, TAG_HEIGHT / 2);
  brush.fillStyle = ground;
  brush.fill();
  const box = { x, y, width, height: TAG_HEIGHT };
  if (towards) drawNib(brush, box, towards);
  brush.textAlign = 'left';
  brush.textBaseline = 'middle';
  brush.fillStyle = lettering;
  brush.fillText(text, x + PADDING + indent, y + TAG_HEIGHT / 2 + 1, width - indent - PADDING);
  return box;
}

// It grows out of the round end that faces the point, or else out of the long edge that does.
function drawNib(brush: Brush, { x, y, width, height }: Rect, towards: Point): void {
  const middle = { x: x + width / 2, y: y + height / 2 };
  const isBeside = Math.abs(towards.y - middle.y) < height;
  const across = isBeside ? Math.sign(towards.x - middle.x) : 0;
  const down = isBeside ? 0 : Math.sign(towards.y - middle.y);
  const root = { x: middle.x + across * (width / 2 - 4), y: middle.y + down * (height / 2 - 1) };
  brush.beginPath();
  brush.moveTo(root.x - down * NIB_UNITS, root.y - across * NIB_UNITS);
  brush.lineTo(root.x + across * NIB_UNITS, root.y + down * NIB_UNITS);
  brush.lineTo(root.x + down * NIB_UNITS, root.y + across * NIB_UNITS);
  brush.fill();
}
