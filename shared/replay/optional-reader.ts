import { t } from '../text/translate';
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
  read<Value>(work: () => Value, outcome = t('It is ignored.')): Value | null {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const problem = `${error.message} ${outcome}`;
      this.warnings.push(
        error.offset === null
          ? problem
          : t('Line {line}: {problem}', { line: lineAt(this.xml, error.offset), problem }),
      );
      return null;
    }
  }

  /** An element's first child of a name, if it has any. */
  child(parent: XmlElement, name: string): XmlElement | null {
    this.read(() => parent.child(name), t('The first one counts.'));
    return parent.children(name)[0] ?? null;
  }
}
