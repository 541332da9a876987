import type { Marker } from '../../shared/engine/line';

// More marks than this would only lie on top of each other.
const SLOTS = 100;

/** A mark's place along the timeline, in percent. */
export interface Placed<Kind> {
  readonly kind: Kind;
  readonly percent: number;
}

/** The markers and bookmarks to draw: at most one of each kind in each hundredth of the line. */
export function placeMarks(
  markers: Iterable<Marker>,
  bookmarks: readonly number[],
  length: number,
): Placed<Marker['mark'] | 'bookmark'>[] {
  const placed = new Map<string, Placed<Marker['mark'] | 'bookmark'>>();
  const place = (kind: Marker['mark'] | 'bookmark', frame: number): void => {
    const share = frame / (length || 1);
    if (frame <= length)
      placed.set(kind + Math.round(share * SLOTS), { kind, percent: 100 * share });
  };
  for (const { mark, frame } of markers) place(mark, frame);
  for (const frame of bookmarks) place('bookmark', frame);
  return [...placed.values()];
}

/** Moves sorted places apart, until each is `gap` from the next and all lie from 0 to 100. */
export function spread(percents: readonly number[], gap: number): number[] {
  let previous = -gap;
  return percents.map((percent, index) => {
    const furthest = 100 - gap * (percents.length - 1 - index);
    return (previous = Math.min(furthest, Math.max(percent, previous + gap)));
  });
}
