import { Refusal } from '../refusal';
import { OptionalReader } from './optional-reader';
import { readDocument } from './read-document';
import { readGame, readHeading } from './read-heading';
import { unwrapPage } from './read-page';
import type { ReplaySummary } from './replay';

/** How much of each end of a file {@link readSummaryFromEnds} needs. */
export const SUMMARY_END_BYTES = 2048;

// The two ends as the app lays them out. In any other layout the middle might hold a surprise.
const HEAD =
  /^<\?xml version="1.0" encoding="UTF-8"\?>\n<replay .*\n {2}<player.*\n {2}<recorded.*\n(?=(?: {2}<options.*\n)? {2}<(?:inputs|level))/;
const TAIL = /\n {2}<result .*\n(?: {2}<(?:round|challenge|title|autosave|seal).*\n)*<\/replay>\n$/;

/** What a file says about its round, with no input read; null if it is not a replay that opens here. */
export function readSummary(text: string): ReplaySummary | null {
  try {
    const xml = unwrapPage(text, '');
    return readDocument(xml, '', (root) =>
      readHeading(root, readGame(root), new OptionalReader(xml)),
    );
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/**
 * The same from just a file's two ends, taken for UTF-8, which may overlap. Null means that the app did
 * not write the file as it stands, and that {@link readSummary} needs the whole of it.
 */
export function readSummaryFromEnds(head: string, tail: string): ReplaySummary | null {
  const opening = HEAD.exec(head)?.[0];
  const ending = TAIL.exec(tail)?.[0];
  if (opening === undefined || ending === undefined || opening.includes('\ufffd')) return null;
  return readSummary(opening + ending);
}
