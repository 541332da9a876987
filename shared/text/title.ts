import { printable } from './printable';

/** The longest title of a round, in Unicode code points. */
export const TITLE_LIMIT = 60;

/** Text as a round's title: printable, on one line and no longer than the limit. */
export function toTitle(text: string): string {
  const line = printable(text.replace(/\s+/g, ' ')).trim();
  let title = '';
  for (const { segment } of new Intl.Segmenter().segment(line.slice(0, 4 * TITLE_LIMIT))) {
    if (Array.from(title + segment).length > TITLE_LIMIT) break;
    title += segment;
  }
  return title.trim();
}
