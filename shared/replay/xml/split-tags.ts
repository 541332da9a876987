import { t } from '../../text/translate';
import { excerpt, grouped } from '../../text/wording';
import { Fault } from './fault';
import { REFERENCE, resolveReference } from './references';

// Parsing takes 10 µs and 400 bytes for an element, and a frame of the stack for each level.
// Twelve hours of play have 13,000 pieces of markup.
const DEPTH_LIMIT = 16;
const MARKUP_LIMIT = 300_000;
const TAG_LENGTH_LIMIT = 16_384;
const ALL_TAGS_LIMIT_MB = 16;

const PIECE = new RegExp(
  [
    /(?<plain>[^<&]+)|<!--.*?-->|<\?.*?\?>|<!\[CDATA\[(?<cdata>.*?)\]\]>/.source,
    /(?<tag><(?![!?])[^<>"']*(?:(?:"[^"<]*"|'[^'<]*')[^<>"']*){0,8192}>)/.source,
    `(?<reference>${REFERENCE.source})|(?<broken><)`,
  ].join('|'),
  'gs',
);
const ATTRIBUTE_VALUE = /"[^"]*"|'[^']*'/g;

/** A part of a file, and how far into the file it stands. */
export interface Located {
  readonly text: string;
  readonly offset: number;
}

/** A start tag or an end tag, with the text between it and the next one. */
export interface Tag extends Located {
  readonly following: Located[];
}

/**
 * A document's tags, within the limits on markup. They are all that the parser is given, because it
 * needs 34 bytes for each character of text. Text before the first tag is the `prolog`.
 */
export function splitTags(xml: string): { prolog: Located[]; tags: Tag[] } {
  const prolog: Located[] = [];
  const tags: Tag[] = [];
  let [markup, tagCharacters, depth] = [0, 0, 0];
  for (const { index: offset, groups = {} } of xml.matchAll(PIECE)) {
    const { plain, cdata, tag, reference, broken } = groups;
    const texts = tags.at(-1)?.following ?? prolog;
    if (plain) texts.push({ text: plain, offset });
    else if (tags.length === 0 && prolog.at(-1)?.text.trim()) break;
    else if (cdata) texts.push({ text: cdata, offset: offset + '<![CDATA['.length });
    else if (reference) texts.push({ text: resolveReference(reference, offset), offset });
    else if (broken || (tag && tag.length > TAG_LENGTH_LIMIT)) throw brokenMarkup(xml, offset);
    else if (tag) tags.push({ text: tag, offset, following: [] });

    // An end tag is counted with its start tag, if there is one.
    if (tag?.startsWith('</') && depth > 0) depth--;
    else if (!plain) markup += 1 + (tag?.match(ATTRIBUTE_VALUE)?.length ?? 0);
    if (tag && !tag.startsWith('</')) {
      if (depth === DEPTH_LIMIT) {
        throw new Fault(
          t('The nesting is deeper than the limit of {limit} levels.', { limit: DEPTH_LIMIT }),
          offset,
        );
      }
      if (!tag.endsWith('/>')) depth++;
    }
    if (markup > MARKUP_LIMIT) {
      throw new Fault(
        t(
          'The file has more than the limit of {limit, number} elements, attributes, comments and references.',
          { limit: MARKUP_LIMIT },
        ),
        offset,
      );
    }
    tagCharacters += tag?.length ?? 0;
    if (tagCharacters > ALL_TAGS_LIMIT_MB * 1024 * 1024) {
      throw new Fault(
        t("The file's tags exceed the limit of {limit} MB.", { limit: ALL_TAGS_LIMIT_MB }),
        offset,
      );
    }
  }
  return { prolog, tags };
}

/** A fault for a tag that an email program or a word processor has prettified; else null. */
export function curlyQuotes({ text, offset }: Located): Fault | null {
  const quote = /[“”„‟‘’‚«»]/.exec(text)?.[0];

  return quote
    ? new Fault(
        t(
          'This tag has a curly quotation mark ({quote}), as email programs make them. Replace each with a straight one (").',
          { quote },
        ),
        offset,
      )
    : null;
}

function brokenMarkup(xml: string, offset: number): Fault {
  const markup = xml.slice(offset, xml.indexOf('>', offset) + 1);
  const fault = (message: string): Fault => new Fault(message, offset);
  if (/^<!DOCTYPE/i.test(markup)) return fault(t('The file may not have a DOCTYPE.'));
  if (markup === '' || /^<(\?|!--|!\[CDATA\[)/.test(markup)) {
    return fault(t('The file is cut short: it ends inside a tag or a comment.'));
  }
  return markup.length > TAG_LENGTH_LIMIT
    ? fault(
        t('This tag is longer than the limit of {limit} characters.', {
          limit: grouped(TAG_LENGTH_LIMIT),
        }),
      )
    : (curlyQuotes({ text: markup, offset }) ??
        fault(
          t('The tag {tag} is not well-formed XML: check its quotes and brackets.', {
            tag: excerpt(markup),
          }),
        ));
}
