import { t } from '../../text/translate';
import { excerpt } from '../../text/wording';
import { LEDGER_FOLDER } from '../data-layout';
import type { Files } from '../files';
import type { Entry, EntryKey } from './entry';
import { KIND_NAMES, type Kind, type ValueOf } from './entry-kinds';
import { Ledger } from './ledger';
import { formatEntries, parseEntries } from './ledger-text';

const SIZE_LIMIT_BYTES = 64 * 1024 * 1024;

/** Keeps the ledger on a disk, as a file for each kind of entry. The disk is always what counts. */
export class LedgerFolder {
  private known = Ledger.EMPTY;
  /** The state of each file when it was last read or written here. */
  private readonly versions = new Map<Kind, string>();
  /** The files with damaged lines, of which no copy has been kept yet. */
  private readonly damaged = new Map<Kind, { bytes: Uint8Array; lines: readonly number[] }>();
  private readonly warnings: string[] = [];

  constructor(private readonly files: Files) {}

  /** A ledger in which at least these kinds are up to date. A file is parsed again only if it changed. */
  async read(kinds: readonly Kind[] = KIND_NAMES): Promise<Ledger> {
    for (const kind of kinds) {
      const version = await this.versionOf(kind);
      if (version === this.versions.get(kind)) continue;
      const bytes = await this.files.readIfPresent(pathOf(kind), SIZE_LIMIT_BYTES);
      const { entries, damagedLines } = parseEntries(kind, bytes ?? new Uint8Array());
      this.known = this.known.delete(this.known.entries([kind])).merge(entries);
      this.versions.set(kind, version);
      if (bytes && damagedLines.length > 0) this.damaged.set(kind, { bytes, lines: damagedLines });
      else this.damaged.delete(kind);
    }
    return this.known;
  }

  /** See {@link Ledger.get}. */
  async get<Of extends Kind>(key: EntryKey<Of>): Promise<ValueOf<Of> | undefined> {
    return (await this.read([key.kind])).get(key);
  }

  /** See {@link Ledger.all}. */
  async all<Of extends Kind>(kind: Of): Promise<Entry<Of>[]> {
    return (await this.read([kind])).all(kind);
  }

  /** See {@link Ledger.set}. */
  set(...entries: readonly Entry[]): Promise<void> {
    return this.change(entries, (ledger) => ledger.set(entries));
  }

  /** See {@link Ledger.merge}. */
  merge(entries: readonly Entry[]): Promise<void> {
    return this.change(entries, (ledger) => ledger.merge(entries));
  }

  /** See {@link Ledger.delete}. */
  delete(entries: readonly Entry[]): Promise<void> {
    return this.change(entries, (ledger) => ledger.delete(entries));
  }

  /** Writes damaged files again without their damage. Gives a sentence for each that has been mended. */
  async repair(): Promise<string[]> {
    const ledger = await this.read();
    for (const kind of [...this.damaged.keys()]) await this.write(ledger, kind);
    return this.warnings.splice(0);
  }

  private async change(entries: readonly Entry[], edit: (ledger: Ledger) => Ledger): Promise<void> {
    const before = await this.read([...new Set(entries.map(({ kind }) => kind))]);
    const after = edit(before);
    const kinds = after.changedSince(before);
    // Whichever is not written is read again before its next use.
    for (const kind of kinds) this.versions.delete(kind);
    this.known = after;
    for (const kind of kinds) await this.write(after, kind);
  }

  private async write(ledger: Ledger, kind: Kind): Promise<void> {
    const path = pathOf(kind);
    const damage = this.damaged.get(kind);
    const copy = damage && (await this.files.keepOriginal(path, damage.bytes));
    await this.files.disk.write(path, formatEntries(ledger.entries([kind])));
    this.versions.set(kind, await this.versionOf(kind));
    if (!damage) return;
    this.damaged.delete(kind);
    this.warnings.push(
      t(
        '{file} was damaged in line {lines}. Every other line was read, and the file as it was is kept as {copy}.',
        { file: path, lines: excerpt(damage.lines.join(', ')), copy: String(copy) },
      ),
    );
  }

  private async versionOf(kind: Kind): Promise<string> {
    const info = await this.files.disk.stat(pathOf(kind));
    return info ? `${info.size} ${info.changed}` : 'missing';
  }
}

function pathOf(kind: Kind): string {
  return `${LEDGER_FOLDER}/${kind}.jsonl`;
}
