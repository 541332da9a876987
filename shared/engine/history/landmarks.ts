import type { Round } from './round';

/** The frame of the nearest marker or bookmark to one side of a frame, or that end of the line. */
export function nearestLandmark(round: Round, frame: number, side: 'before' | 'after'): number {
  const { line, bookmarks } = round;
  const frames = [...Array.from(line.markers, (marker) => marker.frame), ...bookmarks];
  return side === 'before'
    ? frames.reduce((best, at) => (at < frame && at > best ? at : best), 0)
    : frames.reduce((best, at) => (at > frame && at < best ? at : best), line.length);
}
