/** The one typeface, which the app bundles. */
const TYPEFACE = '"Rubik Variable", sans-serif';

/** A canvas font in the app's typeface. */
export function font(size: number, weight = 600): string {
  return `${weight} ${size}px ${TYPEFACE}`;
}
