import { XMLParser } from 'fast-xml-parser';
import { SyntaxValidator } from 'fast-xml-validator';
import { itemAt } from '../../engine/item-at';
import { messageOf } from '../../refusal';
import { excerpt } from '../../text/wording';
import { Fault } from './fault';
import type { Outline } from './scan-xml';
import { XmlElement } from './xml-element';

const LONGEST_COMPLAINT = 120;
const ATTRIBUTES_KEY = ':@';

// The prefix and the capitals also keep names such as `constructor` apart from JavaScript's own.
const ATTRIBUTE_PREFIX = '@';
const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: ATTRIBUTE_PREFIX,
  transformTagName: (name) => name.toUpperCase(),
  processEntities: false,
  jPath: false,
});

/** Validates and parses the tags of a scanned document, and gives its root with the text put back. */
export function parseXml({ tags, elements }: Outline): XmlElement {
  // With a tag to a line, the validator's line number says which tag it means. Its time grows
  // with the square of a run of spaces, and `replace` would take 32 bytes for each one it changed.
  const skeleton = tags.map(({ markup }) => markup.split(/\s+/).join(' ')).join('\n');
  let nodes: unknown;
  try {
    SyntaxValidator.validate(skeleton);
    nodes = parser.parse(skeleton);
  } catch (error) {
    const line = isRecord(error) && typeof error.line === 'number' ? error.line : 0;
    const complaint = excerpt(messageOf(error), LONGEST_COMPLAINT);
    throw new Fault(`This is not well-formed XML. ${complaint}`, tags[line - 1]?.offset);
  }

  let next = 0;
  const toElements = (siblings: unknown): XmlElement[] =>
    (Array.isArray(siblings) ? siblings.filter(isRecord) : []).map((node) => {
      const scanned = itemAt(elements, next++);
      const children = toElements(Object.values(node).find(Array.isArray));
      return new XmlElement(scanned, attributesOf(node[ATTRIBUTES_KEY]), children);
    });
  return itemAt(toElements(nodes), 0);
}

function attributesOf(parsed: unknown): [string, string][] {
  return Object.entries(isRecord(parsed) ? parsed : {}).map(([name, value]) => [
    name.slice(ATTRIBUTE_PREFIX.length),
    String(value),
  ]);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
