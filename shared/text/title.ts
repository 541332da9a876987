import { printable } from './printable';

/** The longest title of a round, in Unicode code points. */
export const TITLE_LIMIT = 60;

/** Text as a round's or a level's title: printable, on one line and no longer than the limit. */
export function toTitle(text: string, limit = TITLE_LIMIT): string {
  const line = printable(text.replace(/\s+/g, ' ')).trim();
  if (line.length <= limit) return line;
  let title = '';
  for (const { segment } of new Intl.Segmenter().segment(line.slice(0, 4 * limit))) {
    if (Array.from(title + segment).length > limit) break;
    title += segment;
  }
  return title.trim();
}
