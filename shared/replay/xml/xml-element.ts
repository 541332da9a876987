import { t } from '../../text/translate';
import { notWhole } from '../../text/wording';
import { Fault } from './fault';
import { REFERENCE, resolveReference } from './references';
import type { Located } from './split-tags';

// `42.0` and `42,00` are whole. `42,000` is not taken, as it could be read two ways.
const WHOLE_NUMBER = /^([+-]?\d+)(?:[.,]00?)?$/;

/** An element of a parsed file. Names are asked for in lower case, and match in any. */
export class XmlElement {
  /** The text directly inside it, with references resolved and without comments. */
  readonly text: string;

  constructor(
    /** In lower case. */
    readonly name: string,
    /** Both are the same tag in `<empty/>`. */
    readonly tags: { readonly start: Located; readonly end: Located },
    private readonly attributes: readonly { readonly name: string; readonly value: string }[],
    /** All its children. */
    readonly elements: readonly XmlElement[],
    private readonly parts: readonly Located[],
  ) {
    this.text = parts.map(({ text }) => text).join('');
  }

  /** As the file spells them. */
  get attributeNames(): string[] {
    return this.attributes.map(({ name }) => name);
  }

  /** All its children of a name. */
  children(name: string): XmlElement[] {
    return this.elements.filter((child) => child.name === name);
  }

  /** Its one child of a name, if it has one. */
  child(name: string): XmlElement | null {
    const [first = null, second] = this.children(name);
    if (second) throw second.fault(t('There is more than one <{name}>.', { name }));
    return first;
  }

  /** An attribute's value, if it has that attribute. */
  attribute(name: string): string | null {
    const [first, second] = this.attributes.filter((spelt) => spelt.name.toLowerCase() === name);
    if (second) throw this.fault(t('The attribute {name} is given twice.', { name }));
    const resolve = (reference: string): string =>
      resolveReference(reference, this.tags.start.offset);
    return first?.value.replace(REFERENCE, resolve).trim() ?? null;
  }

  /** An attribute that is a whole number in a range, if it has that attribute. */
  whole(name: string, min: number, max: number = Number.MAX_SAFE_INTEGER): number | null {
    const text = this.attribute(name);
    if (text === null) return null;
    // Adding 0 turns -0 into 0.
    const value = Number(WHOLE_NUMBER.exec(text)?.[1]) + 0;
    if (value >= min && value <= max) return value;
    throw this.fault(notWhole(name, text, min, max));
  }

  /** Faults it for lacking a required attribute. */
  lacks(attribute: string): never {
    throw this.fault(
      t('<{name}> lacks the attribute "{attribute}".', { name: this.name, attribute }),
    );
  }

  /** A fault at its start tag. */
  fault(message: string): Fault {
    return new Fault(message, this.tags.start.offset);
  }

  /** A fault at an index into its {@link text}. */
  faultAt(index: number, message: string): Fault {
    let rest = index;
    for (const { text, offset } of this.parts) {
      if (rest < text.length) return new Fault(message, offset + rest);
      rest -= text.length;
    }
    return new Fault(message, this.tags.end.offset);
  }
}
