import type { Point, Rect } from '../../shared/engine/geometry';
import { TAU } from '../../shared/engine/maths';
import type { Brush } from './brush';

/** A colour or a gradient. */
type Paint = string | CanvasGradient;

/** A gradient from one height to another, through evenly spaced colours. */
export function downwards(
  brush: Brush,
  top: number,
  bottom: number,
  colours: readonly string[],
): CanvasGradient {
  return withStops(brush.createLinearGradient(0, top, 0, bottom), colours);
}

/** A gradient from a point out to `radius`, through evenly spaced colours. */
export function outwards(
  brush: Brush,
  x: number,
  y: number,
  radius: number,
  colours: readonly string[],
): CanvasGradient {
  return withStops(brush.createRadialGradient(x, y, 0, x, y, radius), colours);
}

/** A disc of evenly spaced colours, from its centre outwards. */
export function orb(
  brush: Brush,
  x: number,
  y: number,
  radius: number,
  colours: readonly string[],
): void {
  disc(brush, x, y, radius, outwards(brush, x, y, radius, colours));
}

/** A soft round light. `colour` is six hexadecimal digits after a `#`. */
export function glow(
  brush: Brush,
  x: number,
  y: number,
  radius: number,
  colour: string,
  strength: number,
): void {
  const fading = [1, 0.55, 0.26, 0.09, 0].map((share) => fade(colour, share * strength));
  orb(brush, x, y, radius, fading);
}

/** A six-digit colour at an opacity. */
export function fade(colour: string, opacity: number): string {
  return (
    colour +
    Math.round(opacity * 255)
      .toString(16)
      .padStart(2, '0')
  );
}

/** A filled circle. */
export function disc(brush: Brush, x: number, y: number, radius: number, paint: Paint): void {
  oval(brush, x, y, radius, radius, paint);
}

/** A filled, upright ellipse. */
export function oval(
  brush: Brush,
  x: number,
  y: number,
  across: number,
  down: number,
  paint: Paint,
): void {
  brush.beginPath();
  brush.ellipse(x, y, across, down, 0, 0, TAU);
  brush.fillStyle = paint;
  brush.fill();
}

/** The outline of a circle. */
export function ring(
  brush: Brush,
  x: number,
  y: number,
  radius: number,
  paint: Paint,
  width: number,
): void {
  const path = new Path2D();
  path.arc(x, y, radius, 0, TAU);
  stroke(brush, path, paint, width);
}

/** Fills a path, which may be given in SVG's notation. */
export function fill(brush: Brush, path: Path2D | string, paint: Paint): void {
  brush.fillStyle = paint;
  brush.fill(toPath(path));
}

/** Strokes a path with round ends and corners. */
export function stroke(brush: Brush, path: Path2D | string, paint: Paint, width: number): void {
  brush.strokeStyle = paint;
  brush.lineWidth = width;
  brush.lineCap = 'round';
  brush.lineJoin = 'round';
  brush.stroke(toPath(path));
}

/** The straight lines from each of some points to the next. */
export function pathThrough(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

/** Paints only inside a path. */
export function within(brush: Brush, path: Path2D | string, paint: () => void): void {
  brush.save();
  brush.clip(toPath(path));
  paint();
  brush.restore();
}

/**
 * Paints only on the whole pixels that a rectangle touches, which leaves no seam. `paint` is given
 * their area. The brush must not be turned or moved.
 */
export function withinPixelsOf(brush: Brush, rect: Rect, paint: (area: Rect) => void): void {
  const { a: across, d: down } = brush.getTransform();
  const [x, y] = [Math.floor(rect.x * across) / across, Math.floor(rect.y * down) / down];
  const width = Math.ceil((rect.x + rect.width) * across) / across - x;
  const height = Math.ceil((rect.y + rect.height) * down) / down - y;
  within(brush, `M${x} ${y}h${width}v${height}h${-width}z`, () => paint({ x, y, width, height }));
}

/** Paints with the origin moved, and the axes scaled. */
export function at(
  brush: Brush,
  x: number,
  y: number,
  paint: () => void,
  across = 1,
  down = Math.abs(across),
): void {
  brush.save();
  brush.transform(across, 0, 0, down, x, y);
  paint();
  brush.restore();
}

/** Paints with the origin moved, and the axes turned clockwise. */
export function turnedAt(
  brush: Brush,
  x: number,
  y: number,
  radians: number,
  paint: () => void,
): void {
  at(brush, x, y, () => {
    brush.rotate(radians);
    paint();
  });
}

/** Paints with a halo `units` wide. This is slow: keep it inside sprites. */
export function withHalo(brush: Brush, colour: string, units: number, paint: () => void): void {
  brush.save();
  brush.shadowColor = colour;
  brush.shadowBlur = units * brush.getTransform().a;
  paint();
  brush.restore();
}

/** Paints more faintly. */
export function faintly(brush: Brush, opacity: number, paint: () => void): void {
  if (opacity <= 0) return;
  const before = brush.globalAlpha;
  brush.globalAlpha = before * Math.min(1, opacity);
  paint();
  brush.globalAlpha = before;
}

function toPath(path: Path2D | string): Path2D {
  return typeof path === 'string' ? new Path2D(path) : path;
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}
