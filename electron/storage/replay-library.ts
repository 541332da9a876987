import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { LibraryEntry } from '../../shared/ipc';
import type { Replay } from '../../shared/replay/replay';
import { deleteFile, listFolder, moveFileSync } from './disk';
import { explain } from './file-errors';
import { isSlotName, recentName, recentNumber, slotName } from './library-names';
import type { FileSummary, ReplayFiles } from './replay-files';

const RECENT_ROUNDS = 20;

/** A library entry as the main process knows it: by its path. */
export interface StoredEntry extends Omit<LibraryEntry, 'file'> {
  readonly path: string;
}

/** The `replays` folder: each mode's round in play, the displaced rounds, and whatever else. */
export class ReplayLibrary {
  constructor(
    private readonly folder: string,
    private readonly files: ReplayFiles,
  ) {}

  /** Writes a mode's round in play, and gives the path of its slot. */
  async autosave(replay: Replay, round: 'new' | 'same'): Promise<string> {
    const slot = join(this.folder, slotName(replay.id));
    // The seed is checked too: the write that should have displaced the old round may have failed.
    const displaces =
      existsSync(slot) && (round === 'new' || this.files.summary(slot)?.seed !== replay.seed);
    await this.files.write(slot, replay, () => {
      if (displaces)
        moveFileSync(slot, join(this.folder, recentName(replay.id, this.lastNumber() + 1)));
    });
    if (displaces) await this.prune();
    return slot;
  }

  /** Every replay in the folder, newest first. `proofs` names those that a score refers to. */
  list(proofs: ReadonlySet<string>): StoredEntry[] {
    return this.summarise(this.names())
      .map(({ name, summary }) =>
        this.toEntry(name, summary, proofs.has(name) ? 'score' : keptAs(name, summary)),
      )
      .sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  }

  /** The slots whose round can be continued, the last played first. */
  unfinished(): StoredEntry[] {
    return this.summarise(this.names().filter(isSlotName))
      .filter(({ name, summary }) => keptAs(name, summary) === 'continue')
      .filter(({ summary }) => summary.autosave !== 'finished')
      .sort((a, b) => b.summary.changed - a.summary.changed)
      .map(({ name, summary }) => this.toEntry(name, summary, 'continue'));
  }

  private async prune(): Promise<void> {
    const surplus = this.summarise(this.names().filter((name) => recentNumber(name) > 0))
      .filter(({ name, summary }) => keptAs(name, summary) === 'recent')
      .sort((a, b) => recentNumber(b.name) - recentNumber(a.name))
      .slice(RECENT_ROUNDS);
    // One that will not go does no harm, and is tried again next time.
    await Promise.allSettled(surplus.map(({ name }) => deleteFile(join(this.folder, name))));
  }

  private lastNumber(): number {
    return this.names().reduce((last, name) => Math.max(last, recentNumber(name)), 0);
  }

  private names(): string[] {
    try {
      return listFolder(this.folder).filter((name) => !name.startsWith('.'));
    } catch (error) {
      throw explain(error, this.folder, 'read');
    }
  }

  private summarise(names: readonly string[]): { name: string; summary: FileSummary }[] {
    return names.flatMap((name) => {
      const summary = this.files.summary(join(this.folder, name));
      return summary ? [{ name, summary }] : [];
    });
  }

  private toEntry(name: string, summary: FileSummary, kept: StoredEntry['kept']): StoredEntry {
    const { seed, recorded, changed, ...facts } = summary;
    const date = recorded ?? new Date(changed).toISOString();
    return { ...facts, path: join(this.folder, name), date, kept };
  }
}

// A file is ours to move or prune only if both its name and its content say so.
function keptAs(name: string, { id, autosave }: FileSummary): StoredEntry['kept'] {
  if (autosave === null) return 'other';
  if (name === slotName(id)) return 'continue';
  return name === recentName(id, recentNumber(name)) ? 'recent' : 'other';
}
