import type { Looks } from '../../../../shared/games/fishing/breed';
import { disc, fade, fill, stroke } from '../../../drawing/paint';
import type { Brush } from '../../game-view';
import type { Anatomy } from './anatomy';
import type { Palette } from './palettes';

/** Paints one trait of a fish. */
export type TraitPainter = (brush: Brush, anatomy: Anatomy, palette: Palette) => void;

// Marks are few and bold, so that they still read when a fish is 50 pixels long.
const MARK_PITCH = 10.5;

/** The four patterns. The caller clips them to the body. */
export const SKINS: Readonly<Record<Looks['skin'], TraitPainter>> = {
  'arc-scales'(brush, anatomy, { marks }) {
    overFlank(anatomy, 0.8, (x, y) => {
      const scale = `M${x + 2} ${y - 5.2}A5.3 5.3 0 0 0 ${x + 2} ${y + 5.2}`;
      fill(brush, scale, fade(marks, 0.14));
      stroke(brush, scale, marks, 1.7);
    });
  },
  'triangle-scales'(brush, anatomy, { marks }) {
    overFlank(anatomy, 0.95, (x, y) => fill(brush, `M${x + 4} ${y - 4.4}v8.8l-8.4 -4.4Z`, marks));
  },
  stripes(brush, { gill, root, depth }, { marks, ink }) {
    const count = Math.max(3, Math.round((gill - root) / 13));
    const pitch = (gill - root) / count;
    for (let index = 0; index < count; index++) {
      const x = gill - 1 - index * pitch;
      const stripe = `M${x + 2} ${-depth}q-7 ${depth} 0 ${2 * depth}h${-pitch * 0.42}q-9 ${-depth} 0 ${-2 * depth}Z`;
      fill(brush, stripe, marks);
      stroke(brush, stripe, fade(ink, 0.45), 0.8);
    }
  },
  dots(brush, anatomy, { marks }) {
    overFlank(anatomy, 0.9, (x, y) =>
      disc(brush, x, y, 2.9 + 0.6 * Math.sin(x * 1.7 + y * 2.3), marks),
    );
  },
};

// Staggered columns, from the gills back to the tail.
function overFlank(
  { gill, root, depth }: Anatomy,
  spacing: number,
  mark: (x: number, y: number) => void,
): void {
  const rows = Math.ceil(depth / MARK_PITCH);
  for (let column = 0, x = gill - 6; x > root; column++, x -= MARK_PITCH * spacing) {
    for (let row = -rows; row <= rows; row++) mark(x, (row + (column % 2) / 2) * MARK_PITCH - 2);
  }
}
