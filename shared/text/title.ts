import { printable, shortened } from './printable';

/** The longest title of a round, in Unicode code points. */
export const TITLE_LIMIT = 60;

/** Text as a round's or a level's title: printable, on one line and no longer than the limit. */
export function toTitle(text: string, limit = TITLE_LIMIT): string {
  return shortened(printable(text.replace(/\s+/g, ' ')).trim(), limit).trim();
}
