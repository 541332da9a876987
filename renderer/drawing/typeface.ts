import type { Brush } from './brush';

/** The one typeface, which the app bundles. */
const TYPEFACE = '"Rubik Variable", sans-serif';

const SMALLEST_PIXELS = 12;

const onSmallScreens = new WeakSet<Brush>();

/** Has {@link legible} enlarge the small type on a brush, whose field is smaller than the views expect. */
export function keepTypeLegible(brush: Brush): void {
  onSmallScreens.add(brush);
}

/** The size for a label that must be read: as given or, on a small screen, what comes to 12 pixels. */
export function legible(brush: Brush, size: number): number {
  if (!onSmallScreens.has(brush)) return size;
  return Math.max(size, (SMALLEST_PIXELS * devicePixelRatio) / brush.getTransform().a);
}

/** A canvas font in the app's typeface. */
export function font(size: number, weight = 600): string {
  return `${weight} ${size}px ${TYPEFACE}`;
}
