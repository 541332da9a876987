// Reading a replay out of a web page takes an HTML parser. Only what reads files imports this one,
// so the parser is not in the window's first script.

import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { t } from '../text/translate';
import { CARRIED_IDS, type CarriedKind } from './web-page';
import { Fault, namingFaults } from './xml/fault';

// A browser that saves a page again may put a comment first.
const HTML_START = /^\s*(?:<!--[^>]*>\s*)?<(?:!doctype\s+)?html[\s>]/i;

// A tidier that writes XHTML puts these around a script's text.
const CDATA_MARKS = /^\s*<!\[CDATA\[|\]\]>\s*$/g;

/** Whether a text is a web page that holds a replay, whatever a mail system or a tidier did to it. */
export function isReplayPage(text: string): boolean {
  return findCarried(text, 'replay') !== null;
}

/** The same for a pack. */
export function isPackPage(text: string): boolean {
  return findCarried(text, 'pack') !== null;
}

/**
 * The replay or the pack that a page holds, at the lines and offsets that it has there. Any other text
 * is given back. Refuses a page with none.
 */
export function unwrapPage(text: string, fileName: string, kind: CarriedKind = 'replay'): string {
  return namingFaults(fileName, text, () => {
    const place = findCarried(text, kind);
    if (!place && isPackPage(text))
      throw new Fault(t('This page holds levels, and no replay. Import it in the Workshop.'));
    if (!place && HTML_START.test(text))
      throw new Fault(t('This is not a replay: it is a web page with none in it.'));
    if (!place) return text;
    const carried = text.slice(place.start, place.end).replace(CDATA_MARKS, blanked);
    return blanked(text.slice(0, place.start)) + carried;
  });
}

function blanked(text: string): string {
  return text.replace(/[^\r\n]+/g, ({ length }) => ' '.repeat(length));
}

/** Where the text of the first script element with that kind's id lies. */
function findCarried(html: string, kind: CarriedKind): { start: number; end: number } | null {
  if (!html.includes(CARRIED_IDS[kind])) return null;
  let [tag, attribute, id] = ['', '', ''];
  let place: { start: number; end: number } | null = null;
  const nameAt = (start: number, end: number): string => html.slice(start, end).toLowerCase();
  const tagEnds = (end: number): void => {
    if (tag === 'script' && id === CARRIED_IDS[kind]) place = { start: end + 1, end: html.length };
  };

  // No tree is built, so the time stays in proportion to the text however deeply its tags nest.
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      ...IGNORED,
      onopentagname: (start, end) => ([tag, id] = [nameAt(start, end), '']),
      onattribname: (start, end) => (attribute = nameAt(start, end)),
      onattribdata: (start, end) => (id ||= attribute === 'id' ? html.slice(start, end) : ''),
      onopentagend: tagEnds,
      onselfclosingtag: tagEnds,
      onclosetag: (nameStart) => {
        if (!place) return;
        place.end = nameStart - '</'.length;
        tokenizer.pause();
      },
    },
  );
  tokenizer.write(html);
  return place;
}

const ignore = (): void => {};

const IGNORED = {
  onattribend: ignore,
  onattribentity: ignore,
  oncdata: ignore,
  oncomment: ignore,
  ondeclaration: ignore,
  onend: ignore,
  onprocessinginstruction: ignore,
  ontext: ignore,
  ontextentity: ignore,
} satisfies Partial<TokenizerCallbacks>;
