import { Sprite } from '../../drawing/sprite';
import { font } from '../../drawing/typeface';
import type { Brush } from '../game-view';
import { cached } from '../../drawing/cached';
import { INK } from './palette';

// No letter of the typeface is wider than this share of its size, on average over a word.
const WIDTH_PER_LETTER = 0.72;

/** Writes outlined text with its centre on a point. */
export type Lettering = (brush: Brush, text: string, x: number, y: number) => void;

/** One style of text. Outlining is slow, so each text is kept as a sprite: use it for few. */
export function lettering(size: number, colour: string, weight = 700): Lettering {
  const sprite = cached((text: string) => {
    const box = { width: size * (text.length * WIDTH_PER_LETTER + 1), height: size * 1.5 };
    return new Sprite(box, (brush) => {
      brush.font = font(size, weight);
      brush.textAlign = 'center';
      brush.textBaseline = 'middle';
      brush.lineJoin = 'round';
      brush.lineWidth = size / 4;
      brush.strokeStyle = INK;
      brush.strokeText(text, 0, 0);
      brush.fillStyle = colour;
      brush.fillText(text, 0, 0);
    });
  });
  return (brush, text, x, y) => sprite(text).draw(brush, x, y);
}
