import type { Brush } from '../game-view';

/** A gradient from `top` to `bottom` through evenly spaced colours. */
export function downward(
  brush: Brush,
  top: number,
  bottom: number,
  colours: readonly string[],
): CanvasGradient {
  return withStops(brush.createLinearGradient(0, top, 0, bottom), colours);
}

/** A gradient from a point out to `radius` through evenly spaced colours. */
export function outward(
  brush: Brush,
  x: number,
  y: number,
  radius: number,
  colours: readonly string[],
): CanvasGradient {
  return withStops(brush.createRadialGradient(x, y, 0, x, y, radius), colours);
}

/** Fills a disc with evenly spaced colours, from its centre outwards. */
export function fillGlow(
  brush: Brush,
  x: number,
  y: number,
  radius: number,
  colours: readonly string[],
): void {
  fillDisc(brush, x, y, radius, outward(brush, x, y, radius, colours));
}

/** Fills a disc. */
export function fillDisc(
  brush: Brush,
  x: number,
  y: number,
  radius: number,
  style: string | CanvasGradient,
): void {
  brush.fillStyle = style;
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.fill();
}

/** Strokes an SVG path with round ends. */
export function strokePath(brush: Brush, path: string, colour: string, width: number): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.lineCap = brush.lineJoin = 'round';
  brush.stroke(new Path2D(path));
}

/** Fills an SVG path. */
export function fillPath(brush: Brush, path: string, style: string | CanvasGradient): void {
  brush.fillStyle = style;
  brush.fill(new Path2D(path));
}

/** Paints with a halo `units` wide. This is slow: keep it inside sprites. */
export function withHalo(brush: Brush, colour: string, units: number, paint: () => void): void {
  brush.save();
  brush.shadowColor = colour;
  brush.shadowBlur = units * brush.getTransform().a;
  paint();
  brush.restore();
}

/** Paints more faintly, on top of however faint the brush already is. */
export function faintly(brush: Brush, alpha: number, paint: () => void): void {
  const before = brush.globalAlpha;
  brush.globalAlpha = before * alpha;
  paint();
  brush.globalAlpha = before;
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}
