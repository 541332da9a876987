import { createStore } from 'zustand/vanilla';
import type { Pack, PackEntry } from '../../shared/levels/pack';
import { messageOf } from '../../shared/refusal';
import type { FileHandle } from '../../shared/store/file-handle';
import { newPackId, type PackId } from '../../shared/store/packs/pack-id';
import { t } from '../../shared/text/translate';
import type { BaseServices } from '../services/base-services';
import type { Job } from '../services/jobs';
import type { FileSaver } from '../session/saving/file-saver';
import { START, type EditHistory } from './edit-history';
import { freeName, ownPackName } from './pack-names';
import type { PackStore } from './pack-store';

/** What came of an import. */
interface ImportReport {
  readonly added: ReadonlyMap<PackId, Pack>;
  /** The packs that the Workshop had already. */
  readonly known: readonly PackId[];
  /** The files and levels that were left out, each with its cause. */
  readonly refusals: readonly string[];
}

interface Needs extends Pick<BaseServices, 'platform' | 'notifier' | 'jobs' | 'settings'> {
  readonly saver: FileSaver;
  readonly packs: PackStore;
  readonly history: EditHistory;
}

/** Copies levels into the Workshop from packs, replays and other games' sets, and writes packs out. */
export class PackImporter {
  /** The last import, if there is something to say of it, until the player has read that. */
  readonly report = createStore<ImportReport | null>(() => null);

  constructor(private readonly needs: Needs) {}

  /** Shows the Open dialog, and imports what is picked. */
  async pick(wanted: 'levels' | 'level-folder'): Promise<void> {
    const { platform, notifier } = this.needs;
    const picked = await notifier.attempt(() => platform.request('dialog:open', wanted));
    if (picked?.length) await this.open(picked);
  }

  /** Imports files, and the files of folders. */
  async open(picked: readonly FileHandle[]): Promise<void> {
    const { platform, notifier } = this.needs;
    const found = await notifier.attempt(() =>
      Promise.all(picked.map((each) => platform.request('levels:files', each))),
    );
    const files = found?.flat();
    if (files?.length === 0) notifier.warn(t('That folder has no files to import.'));
    else if (files) await this.importAll(files);
  }

  /** Makes a pack of each file, all as one step of undo. If it is cancelled, nothing is added. */
  async importAll(files: readonly FileHandle[]): Promise<void> {
    const { notifier, jobs, history } = this.needs;
    const report = await notifier.attempt(() =>
      jobs.run(t('Importing levels'), (job) => this.read(files, job)),
    );
    if (!report) return;
    const { added, known, refusals } = report;
    const [packId] = [...added.keys(), ...known];
    const place = { ...START, packId: packId ?? null };
    if (added.size > 0) history.make({ label: t('Import'), packs: added, place });
    else if (packId) history.go(place);

    const hasNotes = [...added.values()].some(({ entries }) =>
      entries.some(({ notes }) => notes.length > 0),
    );
    if (files.length === 1 && !packId) notifier.warn(refusals.join(' '));
    else if (files.length > 1 || refusals.length > 0 || hasNotes)
      this.report.setState(report, true);
    else {
      const name = history.pack?.name ?? '';
      const text =
        added.size > 0
          ? t('“{name}” is now in your Workshop.', { name })
          : t('“{name}” was already in your Workshop.', { name });
      notifier.note(text);
    }
  }

  /** Shows the Save dialog, and writes a pack as one file to send: its own, or a web page. */
  async export(pack: Pack, kind: 'pack' | 'page' = 'pack'): Promise<void> {
    const { platform, saver } = this.needs;
    const call = kind === 'page' ? 'page:save' : 'packs:export';
    await saver.save(kind, pack.name, (file) => platform.request(call, file, pack));
  }

  private async read(files: readonly FileHandle[], { signal, report }: Job): Promise<ImportReport> {
    const added = new Map<PackId, Pack>();
    const known: PackId[] = [];
    const refusals: string[] = [];
    for (const [index, file] of files.entries()) {
      signal.throwIfAborted();
      report(index / files.length);
      try {
        const { pack, refusals: faults } = await this.needs.platform.request('levels:read', file);
        refusals.push(...faults);
        if (pack.entries.length === 0) {
          if (faults.length === 0)
            refusals.push(t('{file} has no levels of its own.', { file: file.name }));
          continue;
        }
        const twin = await this.findTwin(pack);
        if (twin) known.push(twin);
        else added.set(newPackId(), { ...pack, name: this.nameFor(pack, added) });
      } catch (error) {
        refusals.push(messageOf(error));
      }
    }
    return { added, known, refusals };
  }

  // A friend's "My Breakout levels" must not become the pack that the player's own levels go to.
  private nameFor({ kind, name }: Pack, added: ImportReport['added']): string {
    const { packs, settings } = this.needs;
    const wanted =
      name === ownPackName(kind, settings.current.name) ? t('{name} (received)', { name }) : name;
    return freeName(wanted, [...packs.shelf, ...added.values()]);
  }

  private async findTwin({ kind, name, entries }: Pack): Promise<PackId | null> {
    const { packs } = this.needs;
    for (const other of packs.shelf) {
      if (other.kind !== kind || other.levels !== entries.length) continue;
      if (!other.name.startsWith(name)) continue;
      const kept = (await packs.load(other.id))?.entries;
      if (entries.every((entry, index) => addsNothing(entry, kept?.[index]))) return other.id;
    }
    return null;
  }
}

// A level that the player has proven since is still the one that came.
function addsNothing({ level, clear }: PackEntry, kept: PackEntry | undefined): boolean {
  return isEqual(level, kept?.level) && (clear === null || isEqual(clear, kept?.clear));
}

function isEqual(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  const keys = new Set([...Object.keys(one), ...Object.keys(other)]);
  return [...keys].every((key) => isEqual(Reflect.get(one, key), Reflect.get(other, key)));
}
