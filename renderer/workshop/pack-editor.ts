import type { Level } from '../../shared/engine/level';
import { customModeOf } from '../../shared/levels/custom-modes';
import { entryOf, withLevel, type Pack, type PackEntry } from '../../shared/levels/pack';
import { LEVEL_LIMIT } from '../../shared/replay/level-xml';
import { newPackId, type PackId } from '../../shared/store/packs/pack-id';
import { isUnnamed } from '../../shared/text/player-name';
import { t } from '../../shared/text/translate';
import { shownLevelName } from '../games/view-text';
import type { BaseServices } from '../services/base-services';
import { START, type EditHistory, type Place } from './edit-history';
import { freeName, ownPackName } from './pack-names';
import { BUILT_IN_PACKS, type PackStore } from './pack-store';

interface Needs extends Pick<BaseServices, 'notifier' | 'settings'> {
  readonly packs: PackStore;
  readonly history: EditHistory;
}

/** What a player can do to packs and their levels. Unless told otherwise, it acts on those shown. */
export class PackEditor {
  constructor(private readonly needs: Needs) {}

  /** Whether the pack that is shown is the player's to change. */
  get isWritable(): boolean {
    const { packId } = this.needs.history.place;
    return packId !== null && !BUILT_IN_PACKS.has(packId);
  }

  /** A level as a new one starts, signed by the player. */
  newLevel(
    kind: string,
    from: Level = { ...customModeOf(kind).levels.blank, name: t('New level') },
  ): PackEntry {
    const { name } = this.needs.settings.current;
    return entryOf({ ...from, author: isUnnamed(name) ? '' : name });
  }

  /** Adds levels to the end of a pack, or with null to a new one, and shows the first of them. */
  async add(
    id: PackId | null,
    kind: string,
    added: readonly PackEntry[],
    editing: boolean,
  ): Promise<void> {
    const { packs, history, notifier } = this.needs;
    const pack = id === null ? this.newPack(kind) : await notifier.attempt(() => packs.load(id));
    if (!pack || !this.hasRoom(pack, added.length)) return;
    const packId = id ?? newPackId();
    history.make({
      label: id === null ? t('New pack') : t('Add level'),
      packs: new Map([[packId, { ...pack, entries: [...pack.entries, ...added] }]]),
      place: { packId, index: pack.entries.length, editing },
    });
  }

  /** Opens the level in the editor. A built-in one is copied first. */
  async edit(): Promise<void> {
    const { history } = this.needs;
    const { pack, entry } = history;
    if (!pack || !entry) return;
    if (this.isWritable) history.go({ editing: true });
    else await this.add(this.ownPackFor(pack.kind), pack.kind, [entry], true);
  }

  /** Where a game's levels go when the player has not said: its pack of their own, if there is one. */
  ownPackFor(kind: string): PackId | null {
    const name = ownPackName(kind, this.needs.settings.current.name);
    return (
      this.needs.packs.shelf.find((pack) => pack.kind === kind && pack.name === name)?.id ?? null
    );
  }

  /** Replaces the level. If it now plays differently, its proof goes. */
  setLevel(level: Level, field?: string): void {
    const { pack, entry, place } = this.needs.history;
    if (pack && entry && level !== entry.level) {
      const edited = withLevel(pack.kind, entry, level);
      this.change(t('Edit level'), { entries: pack.entries.with(place.index, edited) }, {}, field);
    }
  }

  /** Saves what a check has worked out about the level, such as its par. That is no step of undo. */
  noteFacts(checked: Level, facts: Partial<Level>): void {
    const { pack, entry, place } = this.needs.history;
    if (!pack || place.packId === null || entry?.level !== checked) return;
    const level = { ...checked, ...facts };
    if (JSON.stringify(level) === JSON.stringify(checked)) return;
    const entries = pack.entries.with(place.index, { ...entry, level });
    this.needs.packs.put(new Map([[place.packId, { ...pack, entries }]]));
  }

  /** Puts a copy of the level after it. */
  duplicate(): void {
    const { pack, entry, place } = this.needs.history;
    if (!pack || !entry || !this.hasRoom(pack, 1)) return;
    const index = place.index + 1;
    this.change(t('Copy level'), { entries: pack.entries.toSpliced(index, 0, entry) }, { index });
  }

  /** Gives the level another place in its pack. */
  move(to: number): void {
    const { pack, entry, place } = this.needs.history;
    if (!pack?.entries[to] || !entry || to === place.index) return;
    const entries = pack.entries.toSpliced(place.index, 1).toSpliced(to, 0, entry);
    this.change(t('Move level'), { entries }, { index: to });
  }

  /** Deletes the level. */
  deleteLevel(): void {
    const { pack, entry, place } = this.needs.history;
    if (!pack || !entry || !this.isWritable) return;
    const entries = pack.entries.toSpliced(place.index, 1);
    const index = Math.max(0, Math.min(place.index, entries.length - 1));
    this.change(t('Delete level'), { entries }, { index, editing: false });
    this.offerUndo(t('Deleted “{name}”.', { name: shownLevelName(entry.level.name) }));
  }

  /** Renames the pack. */
  rename(name: string): void {
    this.change(t('Rename pack'), { name }, {}, 'pack name');
  }

  /** Deletes the pack. */
  deletePack(): void {
    const { history } = this.needs;
    const { pack, place } = history;
    if (!pack || place.packId === null || !this.isWritable) return;
    history.make({ label: t('Delete pack'), packs: new Map([[place.packId, null]]), place: START });
    this.offerUndo(
      t('Deleted “{name}”. You can bring it back later from the Import menu.', { name: pack.name }),
    );
  }

  /** Puts a deleted pack back on the shelf, and shows it. */
  async bringBack(packId: PackId): Promise<void> {
    const { packs, history, notifier } = this.needs;
    const pack = await notifier.attempt(() => packs.readDeleted(packId));
    if (!pack) return;
    const place = { ...START, packId };
    history.make({ label: t('Bring back pack'), packs: new Map([[packId, pack]]), place });
  }

  private change(label: string, change: Partial<Pack>, move: Partial<Place>, field?: string): void {
    const { history } = this.needs;
    const { pack, place } = history;
    if (!pack || place.packId === null || !this.isWritable) return;
    const packs = new Map([[place.packId, { ...pack, ...change }]]);
    history.make({ label, packs, place: { ...place, ...move }, field });
  }

  private newPack(kind: string): Pack {
    const { packs, settings } = this.needs;
    const name = freeName(ownPackName(kind, settings.current.name), packs.shelf);
    return { kind, name, entries: [] };
  }

  private hasRoom({ entries }: Pack, more: number): boolean {
    if (entries.length + more <= LEVEL_LIMIT) return true;
    this.needs.notifier.warn(
      t('A pack holds up to {most, number} levels. Start a new pack for more.', {
        most: LEVEL_LIMIT,
      }),
    );
    return false;
  }

  // The offer is for this edit alone, so it goes when the history moves on.
  private offerUndo(text: string): void {
    const { history, notifier } = this.needs;
    const message = notifier.offerUndo(text, () => history.undo());
    const stop = history.store.subscribe(({ undos }, before) => {
      if (undos === before.undos) return;
      notifier.dismiss(message);
      stop();
    });
  }
}
