import { XMLParser } from 'fast-xml-parser';
import { SyntaxValidator } from 'fast-xml-validator';
import { itemAt } from '../../engine/item-at';
import { messageOf } from '../../refusal';
import { t } from '../../text/translate';
import { excerpt } from '../../text/wording';
import { Fault, lineAt } from './fault';
import { curlyQuotes, splitTags, type Tag } from './split-tags';
import { XmlElement } from './xml-element';

const LONGEST_COMPLAINT = 120;
const UNUSUAL_SPACE = /\s{2,}|[^\S ]/g;
const TAG_NAME = /(?<=^<\/?)[^\s/>]+/;

// The prefix and the capitals keep names such as `constructor` apart from JavaScript's own.
const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  transformTagName: (name) => name.toUpperCase(),
  processEntities: false,
  jPath: false,
});

/** The root of a document, which must have this name. Faults what is not well-formed. */
export function parseXml(xml: string, rootName: string): XmlElement {
  if (!/\S/.test(xml)) throw new Fault(t('The file is empty.'));
  const { prolog, tags } = splitTags(xml);
  if (prolog.some(({ text }) => text.trim())) {
    throw new Fault(
      t(
        'This is not a {rootName, select, pack {pack} replay {replay} other {{rootName}}}: it is not XML.',
        { rootName },
      ),
    );
  }
  const [first] = tags;
  if (first && nameOf(first) !== rootName) {
    throw new Fault(
      t(
        'This is not a {rootName, select, pack {pack} replay {replay} other {{rootName}}}: its root element is <{found}>.',
        { rootName, found: excerpt(nameOf(first)) },
      ),
      first.offset,
    );
  }
  if (!tags.some((tag) => nameOf(tag) === rootName && /^<\/|\/>$/.test(tag.text))) {
    throw new Fault(
      t('The file is cut short: it has no </{rootName}>.', { rootName }),
      xml.trimEnd().length,
    );
  }

  let next = 0;
  const toElement = (node: unknown): XmlElement => {
    const start = itemAt(tags, next++);
    const fields = fieldsOf(node);
    const [attributes, children] = [fields[':@'], Object.values(fields).find(Array.isArray)];
    const isEmpty = start.text.endsWith('/>');
    const texts = isEmpty ? [] : [start.following];
    const elements = listOf(children).map((child) => {
      const element = toElement(child);
      texts.push(itemAt(tags, next - 1).following);
      return element;
    });
    const end = isEmpty ? start : itemAt(tags, next++);
    const pairs = Object.entries(fieldsOf(attributes)).map(([name, value]) => ({
      name: name.slice('@'.length),
      value: String(value),
    }));
    return new XmlElement(nameOf(start), { start, end }, pairs, elements, texts.flat());
  };
  const root = toElement(listOf(parseTags(xml, tags))[0]);

  const second = tags[next];
  if (second) {
    const name = excerpt(nameOf(second));
    throw new Fault(t('The file has a second root element, <{name}>.', { name }), second.offset);
  }
  const stray = tags.at(-1)?.following.find(({ text }) => text.trim());
  if (!stray) return root;
  throw new Fault(
    t('There is text after </{rootName}>.', { rootName }),
    stray.offset + stray.text.search(/\S/),
  );
}

function parseTags(xml: string, tags: readonly Tag[]): unknown {
  // With a tag to a line, the validator's line numbers say which tags it means.
  const skeleton = tags
    .map(({ text }) =>
      text.replace(TAG_NAME, (name) => name.toLowerCase()).replace(UNUSUAL_SPACE, ' '),
    )
    .join('\n');
  const tagIn = (line: unknown): Tag => tags[Number(line) - 1] ?? itemAt(tags, 0);
  try {
    SyntaxValidator.validate(skeleton);
    return parser.parse(skeleton);
  } catch (error) {
    const complaint = excerpt(messageOf(error), LONGEST_COMPLAINT).replace(
      /line (\d+), col \d+/,
      (_, line) => `line ${lineAt(xml, tagIn(line).offset)}`,
    );
    const { line, code } = fieldsOf(error);
    const tag = tagIn(line);
    // The validator's own complaint is in English.
    const message = String(code).includes('Attr')
      ? t('This is not well-formed XML: an attribute is repeated or badly written. {complaint}', {
          complaint,
        })
      : t('This is not well-formed XML: a tag is misspelt or not closed. {complaint}', {
          complaint,
        });
    throw curlyQuotes(tag) ?? new Fault(message, tag.offset);
  }
}

function nameOf({ text }: Tag): string {
  return TAG_NAME.exec(text)?.[0].toLowerCase() ?? '';
}

function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return hasFields(value) ? value : {};
}

function hasFields(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
