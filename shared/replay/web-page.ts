// A web page is a game's player with a replay in it. The replay stands as it would in a file of its
// own, in a script element that browsers take for data.

/** The id of the element that holds the replay. */
export const REPLAY_ELEMENT_ID = 'rewind-arcade-replay';

/** Where a page's template takes its title and its replay. */
export const PAGE_SLOT = '<!--replay-->';

const OPENING = `<script type="application/xml" id="${REPLAY_ELEMENT_ID}">`;
const CLOSING = '</script>';

/** A template with a title and a replay in it. XML escapes every `<` in a name, so none can end it. */
export function wrapInPage(template: string, title: string, xml: string): string {
  const text = title.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const replay = xml.replace(/^<\?xml.*?\?>/, '');
  return template.replace(PAGE_SLOT, () => `<title>${text}</title>\n${OPENING}${replay}${CLOSING}`);
}
