import { grouped, quoted } from '../../text/wording';
import { Fault } from './fault';
import { REFERENCE, resolveReference } from './references';
import type { ScannedElement } from './scan-xml';

// `42.0` and `42,00` are whole. `42,000` is not taken, as it could be read two ways.
const WHOLE_NUMBER = /^([+-]?\d+)(?:[.,]00?)?$/;

/** An element of a parsed file. Names are asked for in lower case, and match in any. */
export class XmlElement {
  constructor(
    readonly source: ScannedElement,
    private readonly attributes: readonly (readonly [name: string, value: string])[],
    private readonly elements: readonly XmlElement[],
  ) {}

  /** The text directly inside it. */
  get text(): string {
    return this.source.content.text;
  }

  /** As the file spells them. */
  get attributeNames(): string[] {
    return this.attributes.map(([name]) => name);
  }

  /** All its children of a name. */
  children(name: string): XmlElement[] {
    return this.elements.filter((child) => child.source.name === name);
  }

  /** Its one child of a name, if it has one. */
  child(name: string): XmlElement | null {
    const [first = null, second] = this.children(name);
    if (second) throw second.fault(`There is more than one <${name}>.`);
    return first;
  }

  /** An attribute's value, if it has that attribute. */
  attribute(name: string): string | null {
    const [first, second] = this.attributes.filter(([spelt]) => spelt.toLowerCase() === name);
    if (second) throw this.fault(`The attribute ${name} is given twice.`);
    const resolve = (reference: string): string => resolveReference(reference, this.source.start);
    return first?.[1].replace(REFERENCE, resolve).trim() ?? null;
  }

  /** An attribute that is a whole number in a range, if it has that attribute. */
  whole(name: string, min: number, max: number = Number.MAX_SAFE_INTEGER): number | null {
    const text = this.attribute(name);
    if (text === null) return null;
    // Adding 0 turns -0 into 0.
    const value = Number(WHOLE_NUMBER.exec(text)?.[1]) + 0;
    if (value >= min && value <= max) return value;
    const from = min === Number.MIN_SAFE_INTEGER ? '' : ` from ${grouped(min)}`;
    const to = max === Number.MAX_SAFE_INTEGER ? '' : ` to ${grouped(max)}`;
    throw this.fault(`"${name}" must be a whole number${from}${to}, not ${quoted(text)}.`);
  }

  /** Faults it for lacking a required attribute. */
  lacks(attribute: string): never {
    throw this.fault(`<${this.source.name}> lacks the attribute "${attribute}".`);
  }

  /** A fault at its start tag. */
  fault(message: string): Fault {
    return new Fault(message, this.source.start);
  }
}
