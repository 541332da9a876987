import type { Replay } from '../replay/replay';
import type { Entry } from '../store/ledger/entry';
import { t } from '../text/translate';
import { excerpt } from '../text/wording';

const LIST_LIMIT = 300;

/** What an old autosave must now say of itself. No seal covers it. */
export type Amendment = Partial<Pick<Replay, 'autosave' | 'purpose'>>;

/** What has to be done to an old data folder. Making a plan only reads. */
export class Plan {
  /** To merge into the ledger. */
  readonly entries: Entry[] = [];
  /** The replays that join the library: the name that each gets there, by its path. */
  readonly moves = new Map<string, string>();
  /** By the path of a replay in the library. */
  readonly amendments = new Map<string, Amendment>();
  /** The paths of the files that are of no more use. */
  readonly retired = new Set<string>();
  /** A sentence for each file with damage, which names what was lost. */
  readonly warnings: string[] = [];

  /** Notes the parts of a file that could not be read, if there are any. */
  lose(file: string, parts: readonly string[]): void {
    if (parts.length === 0) return;
    const lost = excerpt([...new Set(parts)].join(', '), LIST_LIMIT);
    this.warnings.push(
      t('{file} was partly damaged ({lost}), and the rest was kept.', { file, lost }),
    );
  }
}
