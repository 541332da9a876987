import { clamp } from '../../shared/engine/maths';
import type { RecentEvent } from '../../shared/engine/scene';
import type { Brush } from './brush';
import { easeOut, progress } from './easing';
import { font } from './typeface';

/** How a piece of floating text looks. */
export interface FloatStyle {
  readonly size: number;
  readonly colour: string;
  readonly outline: string;
  readonly seconds: number;
  /** If given, a text near the field's edge moves in until it can be read whole. */
  readonly fieldWidth?: number;
}

/** Text that rises from an event and fades: the points just won. */
export function floatText(brush: Brush, event: RecentEvent, text: string, style: FloatStyle): void {
  const share = progress(event.age, style.seconds);
  if (share >= 1) return;
  const y = event.y - easeOut(share) * style.size * 1.8;
  brush.save();
  brush.globalAlpha *= Math.min(1, (1 - share) * 3);
  brush.font = font(style.size, 700);
  const { fieldWidth } = style;
  const margin = fieldWidth ? (brush.measureText(text).width + style.size) / 2 : 0;
  const x = fieldWidth ? clamp(event.x, margin, fieldWidth - margin) : event.x;
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  brush.lineJoin = 'round';
  brush.lineWidth = style.size / 5;
  brush.strokeStyle = style.outline;
  brush.strokeText(text, x, y);
  brush.fillStyle = style.colour;
  brush.fillText(text, x, y);
  brush.restore();
}
