import { createStore } from 'zustand/vanilla';
import { customModeOf } from '../../shared/levels/custom-modes';
import { entryOf, type Pack } from '../../shared/levels/pack';
import type { PackSummary } from '../../shared/store/packs/pack-folder';
import type { PackId } from '../../shared/store/packs/pack-id';
import type { Notifier } from '../services/notifier';
import type { Outbox } from '../services/outbox';
import type { Platform } from '../services/platform';
import { EDITORS } from './editors';

const BUILT_IN = 'built-in:';

/** Each game's own levels, as a pack that cannot be changed. */
export const BUILT_IN_PACKS: ReadonlyMap<PackId, Pack> = new Map(
  EDITORS.map(({ game: kind, title = customModeOf(kind).title }) => {
    const entries = customModeOf(kind).levels.builtIn.map((level) => entryOf(level));
    return [BUILT_IN + kind, { kind, name: title, entries }];
  }),
);

interface Packs {
  /** The player's packs, by name; null until they have been listed. */
  readonly shelf: readonly PackSummary[] | null;
  /** Those that have been read or changed. Null for one that was deleted. */
  readonly loaded: ReadonlyMap<PackId, Pack | null>;
}

/** The player's packs. One is read when it is first needed, and written whenever it changes. */
export class PackStore {
  readonly store = createStore<Packs>(() => ({ shelf: null, loaded: new Map() }));
  /** Of each pack's file, when it was last read or written here. */
  private readonly checksums = new Map<PackId, string | null>();

  constructor(
    private readonly platform: Platform,
    private readonly notifier: Notifier,
    private readonly outbox: Outbox,
  ) {}

  /** The player's packs, by name. */
  get shelf(): readonly PackSummary[] {
    return this.store.getState().shelf ?? [];
  }

  /** Those of them that have been read or changed. */
  get opened(): (readonly [PackId, Pack])[] {
    return [...this.store.getState().loaded].flatMap(([id, pack]) => (pack ? [[id, pack]] : []));
  }

  /** A pack, if it has been read and is still there. */
  get(id: PackId): Pack | null {
    return BUILT_IN_PACKS.get(id) ?? this.store.getState().loaded.get(id) ?? null;
  }

  /** Lists the packs on the disk, and takes up what another program has done to those that are open. */
  async refresh(): Promise<void> {
    const isSaved = (await this.outbox.flush()) === null;
    const { packs, refusals } = await this.platform.request('packs:list');
    if (isSaved) for (const summary of packs) await this.takeUpEdit(summary);
    const { loaded } = this.store.getState();
    // What is in memory is at least as new as its file.
    const shelf = [
      ...packs.filter(({ id }) => !loaded.has(id)),
      ...this.shelf.filter(({ id }) => loaded.has(id)),
    ];
    this.store.setState({ shelf: byName(shelf) });
    this.tell(refusals);
  }

  /** A pack, read if need be. */
  async load(id: PackId): Promise<Pack | null> {
    const isKnown = (): boolean => BUILT_IN_PACKS.has(id) || this.store.getState().loaded.has(id);
    if (isKnown()) return this.get(id);
    const { pack, warnings, checksum } = await this.platform.request('packs:read', id);
    if (isKnown()) return this.get(id);
    this.checksums.set(id, checksum);
    this.store.setState(({ loaded }) => ({ loaded: new Map(loaded).set(id, pack) }));
    this.tell(warnings);
    return this.get(id);
  }

  /** A pack that was deleted, as it was then. It stays deleted until it is put back. */
  async readDeleted(id: PackId): Promise<Pack> {
    const { pack, warnings } = await this.platform.request('packs:read', id);
    this.tell(warnings);
    return pack;
  }

  /** Adds or replaces packs, or with null deletes them, at once and on disk. */
  put(packs: ReadonlyMap<PackId, Pack | null>): void {
    const shelf = this.shelf.filter(({ id }) => !packs.has(id));
    for (const [id, pack] of packs) {
      this.outbox.post({ key: id, run: () => this.write(id, pack) });
      if (!pack) continue;
      const { kind, name, entries } = pack;
      shelf.push({ id, kind, name, levels: entries.length, changed: Date.now() });
    }
    const loaded = new Map([...this.store.getState().loaded, ...packs]);
    this.store.setState({ shelf: byName(shelf), loaded });
  }

  private async takeUpEdit(summary: PackSummary): Promise<void> {
    const { id, changed } = summary;
    const held = this.get(id);
    if (!held || this.shelf.some((own) => own.id === id && own.changed === changed)) return;
    const { pack, warnings, checksum } = await this.platform.request('packs:read', id);
    if (checksum === this.checksums.get(id) || this.get(id) !== held) return;
    this.checksums.set(id, checksum);
    const shelf = this.shelf.map((own) => (own.id === id ? summary : own));
    this.store.setState(({ loaded }) => ({ shelf, loaded: new Map(loaded).set(id, pack) }));
    this.tell(warnings);
  }

  private async write(id: PackId, pack: Pack | null): Promise<void> {
    const saved = await this.platform.request(
      'packs:save',
      id,
      pack,
      this.checksums.get(id) ?? null,
    );
    this.checksums.set(id, saved.checksum);
    this.tell(saved.warnings);
  }

  private tell(refusals: readonly string[]): void {
    if (refusals.length > 0) this.notifier.warn(refusals.join(' '));
  }
}

const NAME_ORDER = new Intl.Collator(undefined, { numeric: true });

function byName(shelf: readonly PackSummary[]): PackSummary[] {
  return shelf.toSorted((a, b) => NAME_ORDER.compare(a.name, b.name) || (a.id < b.id ? -1 : 1));
}
