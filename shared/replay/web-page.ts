// A web page is a game's player with a replay in it. The replay stands as it would in a file of its
// own, in a script element that browsers take for data.

import { Fault } from './xml/fault';

/** The id of the element that holds the replay. */
export const REPLAY_ELEMENT_ID = 'rewind-arcade-replay';

/** Where a page's template takes its title and its replay. */
export const PAGE_SLOT = '<!--replay-->';

const OPENING = `<script type="application/xml" id="${REPLAY_ELEMENT_ID}">`;
const CLOSING = '</script>';

// A browser that saves a page again may put a comment first.
const HTML_START = /^\s*(?:<!--[^>]*>\s*)?<(?:!doctype\s+)?html[\s>]/i;

/** A template with a title and a replay in it. XML escapes every `<` in a name, so none can end it. */
export function wrapInPage(template: string, title: string, xml: string): string {
  const text = title.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const replay = xml.replace(/^<\?xml.*?\?>/, '');
  return template.replace(PAGE_SLOT, () => `<title>${text}</title>\n${OPENING}${replay}${CLOSING}`);
}

/** Whether a text, or the start of one, is a web page that holds a replay. */
export function isReplayPage(text: string): boolean {
  return HTML_START.test(text) && text.includes(OPENING);
}

/** The replay that a page holds, at the lines and offsets that it has there. Any other text is given back. */
export function unwrapPage(text: string): string {
  if (!HTML_START.test(text)) return text;
  const opening = text.indexOf(OPENING);
  if (opening === -1) throw new Fault('This is not a replay: it is a web page with none in it.');
  const start = opening + OPENING.length;
  const end = text.indexOf(CLOSING, start);
  const blanks = text.slice(0, start).replace(/[^\r\n]+/g, ({ length }) => ' '.repeat(length));
  return blanks + text.slice(start, end === -1 ? undefined : end);
}
