import type { Brush } from './brush';

/** The one typeface, which the app bundles. base.css says why it has two names. */
const TYPEFACE = '"Rubik Latin", "Rubik Variable", sans-serif';

const SMALLEST_PIXELS = 12;

/** The size of the smallest legible type, in a brush's own pixels. */
const smallestOn = new WeakMap<Brush, number>();

/** Has {@link legible} enlarge the small type on a brush, whose field is smaller than the views expect. */
export function keepTypeLegible(brush: Brush, pixelRatio: number): void {
  smallestOn.set(brush, SMALLEST_PIXELS * pixelRatio);
}

/** The size for a label that must be read: as given or, on a small screen, what comes to 12 pixels. */
export function legible(brush: Brush, size: number): number {
  const smallest = smallestOn.get(brush);
  return smallest ? Math.max(size, smallest / brush.getTransform().a) : size;
}

/** A canvas font in the app's typeface. */
export function font(size: number, weight = 600): string {
  return `${weight} ${size}px ${TYPEFACE}`;
}

/** Has a brush write in the app's typeface, with each text's middle on the point that it is given. */
export function setCentredFont(brush: Brush, size: number, weight?: number): void {
  brush.font = font(size, weight);
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
}
