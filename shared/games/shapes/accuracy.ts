import type { Shape } from '../../shapes/shape';

// Consecutive Fibonacci numbers make a lattice that is even in every direction. In a square one, an
// upright edge would cross a whole row of points at once.
const SAMPLES = 987;
const STRIDE = 610;

/** How well two shapes agree: the area in both as a whole percentage of the area in either. */
export function accuracyOf(piece: Shape, outline: Shape): number {
  const [a, b] = [piece.bounds(), outline.bounds()];
  const [left, top] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - left;
  const height = Math.max(a.y + a.height, b.y + b.height) - top;
  if (width > a.width + b.width || height > a.height + b.height) return 0;

  let [both, either] = [0, 0];
  for (let index = 0; index < SAMPLES; index++) {
    const point = {
      x: left + (width * (index + 0.5)) / SAMPLES,
      y: top + (height * (((index * STRIDE) % SAMPLES) + 0.5)) / SAMPLES,
    };
    const inPiece = piece.contains(point);
    const inOutline = outline.contains(point);
    if (inPiece && inOutline) both++;
    if (inPiece || inOutline) either++;
  }
  return both === 0 ? 0 : Math.round((100 * both) / either);
}
