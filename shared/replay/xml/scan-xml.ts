import { excerpt, grouped } from '../../text/wording';
import { Content } from './content';
import { Fault, lineAt } from './fault';
import { REFERENCE, resolveReference } from './references';

const DEPTH_LIMIT = 16;

// The parser spends a hundred times their size on these. Twelve hours of play have 13,000.
const MARKUP_LIMIT = 300_000;
const TAG_LENGTH_LIMIT = 16_384;
const ALL_TAGS_LIMIT_MB = 16;

const TAG = /^<(\/?)([^\s<>/"'=]+)(?=[\s/>])[^<>"']*(?:(?:"[^"<]*"|'[^'<]*')[^<>"']*)*>/;
const ATTRIBUTE_VALUE = /"[^"]*"|'[^']*'/g;

/** Where an element stands, and the text in it. */
export interface ScannedElement {
  /** In lower case. */
  readonly name: string;
  /** 1 for the root. */
  readonly depth: number;
  /** The offsets of its first character, of the one after its start tag, and after its end tag. */
  readonly start: number;
  readonly inside: number;
  end: number;
  readonly content: Content;
}

/** A document with its tags set apart from its text. */
export interface Outline {
  /** In the order of their start tags. */
  readonly elements: readonly ScannedElement[];
  /** Every start tag and end tag, with its name in lower case, and its offset. */
  readonly tags: readonly { readonly markup: string; readonly offset: number }[];
}

/**
 * Runs through a document once, to enforce the limits and to set its text aside. The parser needs
 * over 30 bytes for each character of text, so it is given the tags alone.
 */
export function scanXml(xml: string, rootName: string): Outline {
  return new Scan(xml, rootName).run();
}

class Scan {
  private readonly elements: ScannedElement[] = [];
  private readonly tags: Outline['tags'][number][] = [];
  private readonly open: ScannedElement[] = [];
  private markupCount = 0;
  private tagCharacters = 0;

  constructor(
    private readonly xml: string,
    private readonly rootName: string,
  ) {}

  run(): Outline {
    const { xml, elements, tags } = this;
    for (let at = 0; at < xml.length;) at = xml[at] === '<' ? this.markup(at) : this.text(at);
    const unclosed = this.open.at(-1);
    if (unclosed) throw this.cutShort(`<${excerpt(unclosed.name)}> is never closed`);
    if (elements.length > 0) return { elements, tags };
    if (xml.trim() === '') throw new Fault('The file is empty.');
    throw this.cutShort(`it ends before any <${this.rootName}>`);
  }

  // Each of these takes the offset at which something starts, and returns the one after its end.

  private text(start: number): number {
    const next = this.xml.indexOf('<', start);
    const text = this.xml.slice(start, next < 0 ? undefined : next);
    const content = this.open.at(-1)?.content;
    if (!content) this.expectBlank(text, start);
    else if (next >= 0) this.resolve(text, start, content);
    return start + text.length;
  }

  private markup(start: number): number {
    const { xml } = this;
    if (xml[start + 1] === '?') return this.skip(start, '<?', '?>');
    if (xml[start + 1] !== '!') return this.tag(start);
    if (xml.startsWith('<!--', start)) return this.skip(start, '<!--', '-->');
    if (xml.startsWith('<![CDATA[', start)) return this.cdata(start);
    if (xml.slice(start, start + '<!DOCTYPE'.length).toUpperCase() === '<!DOCTYPE') {
      throw new Fault(`A ${this.rootName} may not have a DOCTYPE.`, start);
    }
    throw this.brokenTag(start);
  }

  private skip(start: number, opener: string, closer: string): number {
    this.count(1, start);
    const end = this.xml.indexOf(closer, start + opener.length);
    if (end >= 0) return end + closer.length;
    throw new Fault(`The file is cut short: this ${opener} has no ${closer}.`, start);
  }

  private cdata(start: number): number {
    const end = this.skip(start, '<![CDATA[', ']]>');
    const inside = start + '<![CDATA['.length;
    const text = this.xml.slice(inside, end - ']]>'.length);
    const content = this.open.at(-1)?.content;
    if (content) content.append(text, inside);
    else this.expectBlank(text, inside);
    return end;
  }

  private tag(start: number): number {
    const [tag, slash = '', spelling = ''] =
      TAG.exec(this.xml.slice(start, start + TAG_LENGTH_LIMIT)) ?? [];
    if (tag === undefined) throw this.brokenTag(start);
    const name = spelling.toLowerCase();
    const rest = tag.slice(`<${slash}${spelling}`.length);
    const end = start + tag.length;

    this.tagCharacters += tag.length;
    if (this.tagCharacters > ALL_TAGS_LIMIT_MB * 1024 * 1024) {
      throw new Fault(`The file's tags exceed the limit of ${ALL_TAGS_LIMIT_MB} MB.`, start);
    }
    this.tags.push({ markup: name === spelling ? tag : `<${slash}${name}${rest}`, offset: start });
    if (!slash) {
      this.count(1 + (rest.match(ATTRIBUTE_VALUE)?.length ?? 0), start);
      this.enter(name, start, end);
    }
    if (slash || rest.endsWith('/>')) this.leave(name, start, end);
    return end;
  }

  private enter(name: string, start: number, inside: number): void {
    const depth = this.open.length + 1;
    if (depth > DEPTH_LIMIT) {
      throw new Fault(`The nesting is deeper than the limit of ${DEPTH_LIMIT} levels.`, start);
    }
    if (depth === 1 && this.elements.length > 0) {
      throw new Fault(`The file has a second root element, <${excerpt(name)}>.`, start);
    }
    if (depth === 1 && name !== this.rootName) {
      const root = `its root element is <${excerpt(name)}>`;
      throw new Fault(`This is not a ${this.rootName}: ${root}.`, start);
    }
    const element = { name, depth, start, inside, end: inside, content: new Content() };
    this.elements.push(element);
    this.open.push(element);
  }

  private leave(name: string, start: number, end: number): void {
    const element = this.open.pop();
    if (!element) throw new Fault(`</${excerpt(name)}> closes nothing.`, start);
    if (element.name !== name) {
      const opened = `<${excerpt(element.name)}> from line ${lineAt(this.xml, element.start)}`;
      throw new Fault(`</${excerpt(name)}> comes before the end of ${opened}.`, start);
    }
    element.end = end;
  }

  private resolve(text: string, start: number, content: Content): void {
    let done = 0;
    for (const { 0: reference, index } of text.includes('&') ? text.matchAll(REFERENCE) : []) {
      this.count(1, start + index);
      content.append(text.slice(done, index), start + done);
      content.append(resolveReference(reference, start + index), start + index);
      done = index + reference.length;
    }
    content.append(text.slice(done), start + done);
  }

  private expectBlank(text: string, start: number): void {
    const stray = text.search(/\S/);
    if (stray < 0) return;
    if (this.elements.length === 0)
      throw new Fault(`This is not a ${this.rootName}: it is not XML.`);
    throw new Fault(`There is text after </${this.rootName}>.`, start + stray);
  }

  private count(pieces: number, offset: number): void {
    this.markupCount += pieces;
    if (this.markupCount <= MARKUP_LIMIT) return;
    const limit = `${grouped(MARKUP_LIMIT)} elements, attributes, comments and references`;
    throw new Fault(`The file has more than the limit of ${limit}.`, offset);
  }

  private brokenTag(start: number): Fault {
    const end = this.xml.indexOf('>', start);
    if (end < 0) return this.cutShort('it ends inside a tag');
    if (end - start >= TAG_LENGTH_LIMIT) {
      const limit = `${grouped(TAG_LENGTH_LIMIT)} characters`;
      return new Fault(`This tag is longer than the limit of ${limit}.`, start);
    }
    const tag = excerpt(this.xml.slice(start, end + 1));
    return new Fault(
      `The tag ${tag} is not well-formed XML: check its quotes and brackets.`,
      start,
    );
  }

  private cutShort(symptom: string): Fault {
    return new Fault(`The file is cut short: ${symptom}.`, this.xml.trimEnd().length);
  }
}
