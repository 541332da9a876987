import { Refusal } from '../refusal';
import { Fault, namingFaults } from '../replay/xml/fault';
import { printable } from '../text/printable';
import { t } from '../text/translate';
import type { Pack } from './pack';

// Finding a fault's line takes a pass over the file.
const MOST_FAULTS_TOLD = 20;

/** The levels of a file, and what had to be left out. */
export interface PackReading {
  readonly pack: Pack;
  /** Each names the file, the line, the level and the cause. */
  readonly refusals: readonly string[];
}

/** Collects the faults in a file of many levels, so that one bad level does not cost the others. */
export class Refusals {
  private readonly told: string[] = [];
  private untold = 0;

  constructor(
    private readonly fileName: string,
    private readonly text: string,
  ) {}

  /** What some work gives, or null if it finds a fault. */
  attempt<Result>(work: () => Result): Result | null {
    const tells = this.told.length < MOST_FAULTS_TOLD;
    try {
      return tells ? namingFaults(this.fileName, this.text, work) : work();
    } catch (error) {
      if (!(error instanceof (tells ? Refusal : Fault))) throw error;
      if (tells) this.told.push(error.message);
      else this.untold++;
      return null;
    }
  }

  /** The first few faults, and how many more there were. */
  list(): string[] {
    if (this.untold === 0) return this.told;
    return [
      ...this.told,
      t('{file}: and {count, plural, one {# more fault} other {# more faults}}.', {
        file: printable(this.fileName),
        count: this.untold,
      }),
    ];
  }
}
