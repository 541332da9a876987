import { COURT } from '../../../shared/games/breakout/court';
import { cached } from '../../drawing/cached';
import { brushOf, Sprite } from '../../drawing/sprite';
import { font, setCentredFont } from '../../drawing/typeface';
import type { Brush } from '../game-view';
import { INK } from './palette';

/** Writes outlined text with its centre on a point. */
export type Lettering = (brush: Brush, text: string, x: number, y: number) => void;

/**
 * One style of text, which is squeezed if it is wider than `room`. Outlining is slow, so each text is
 * kept as a sprite: use it for few.
 */
export function lettering(
  size: number,
  colour: string,
  weight = 700,
  room = COURT.width - size,
): Lettering {
  const sprite = cached((text: string) => {
    const ruler = brushOf(new OffscreenCanvas(1, 1));
    ruler.font = font(size, weight);
    const width = Math.min(room, ruler.measureText(text).width);
    const box = { width: width + size, height: size * 1.5 };
    return new Sprite(box, (brush) => {
      setCentredFont(brush, size, weight);
      brush.lineJoin = 'round';
      brush.lineWidth = size / 4;
      brush.strokeStyle = INK;
      brush.strokeText(text, 0, 0, width);
      brush.fillStyle = colour;
      brush.fillText(text, 0, 0, width);
    });
  });
  return (brush, text, x, y) => sprite(text).draw(brush, x, y);
}
