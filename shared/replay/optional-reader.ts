import { Fault, lineAt } from './xml/fault';
import type { XmlElement } from './xml/xml-element';

/**
 * Reads the elements that came after release 1. To that release they were unknown, and a file could
 * hold anything under their names; so a fault in one costs only itself, and a warning.
 */
export class OptionalReader {
  readonly warnings: string[] = [];

  constructor(private readonly xml: string) {}

  /** What `work` reads, or null if it finds a fault. `outcome` ends the warning. */
  read<Value>(work: () => Value, outcome = 'It is ignored.'): Value | null {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const place = error.offset === null ? '' : `Line ${lineAt(this.xml, error.offset)}: `;
      this.warnings.push(`${place}${error.message} ${outcome}`);
      return null;
    }
  }

  /** An element's first child of a name, if it has any. */
  child(parent: XmlElement, name: string): XmlElement | null {
    this.read(() => parent.child(name), 'The first one counts.');
    return parent.children(name)[0] ?? null;
  }
}
