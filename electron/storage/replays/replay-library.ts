import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { rulesKey } from '../../../shared/engine/game';
import { isSameRound, type PlayerId } from '../../../shared/engine/history/identity';
import { findGame } from '../../../shared/games/registry';
import type { LibraryEntry } from '../../../shared/ipc';
import {
  roundKeyOf,
  type Replay,
  type ReplaySummary,
  type Revision,
} from '../../../shared/replay/replay';
import { SLOT_KINDS, slotKindOf, type SlotKind } from '../../../shared/replay/slots';
import { toFileName } from '../../../shared/text/file-name';
import { deleteFile, listFolder, moveFile, moveFileSync } from '../files/disk';
import { explain } from '../files/file-errors';
import { displacedName, displacedNumber, isSlotName, slotName } from './library-names';
import type { FileSummary, ReplayFiles } from './replay-files';

/** How many displaced rounds stay of each player, and as many again on levels of their own. */
const RECENT_ROUNDS = 20;

interface Stored {
  readonly name: string;
  readonly summary: FileSummary;
}

/** A library entry as the main process knows it: by its path. */
export interface StoredEntry extends Omit<LibraryEntry, 'file'> {
  readonly path: string;
}

/** What came of an autosave. */
export interface Autosaved {
  /** The slot's path. */
  readonly path: string;
  /** The round that had to make way, where it is now. */
  readonly displaced: StoredEntry | null;
}

/** The `replays` folder: the rounds in play, the displaced rounds, and whatever else. */
export class ReplayLibrary {
  constructor(
    private readonly folder: string,
    private readonly files: ReplayFiles,
  ) {}

  /** Writes a round in play to its slot. See the channel `replay:autosave`. */
  async autosave(replay: Replay, previous: Revision | null): Promise<Autosaved> {
    const slot = slotName(replay, slotKindOf(replay));
    const path = this.pathOf(slot);
    const replaced = previous && this.autosaveOf({ ...replay, ...previous }, slot);
    if (replaced === slot) {
      await this.files.write(path, replay);
      return { path, displaced: null };
    }
    const number = this.names().reduce((last, name) => Math.max(last, displacedNumber(name)), 0);
    const old = this.files.summary(path);
    const aside = displacedName(
      old && isKeepsake(old) ? 'kept' : 'recent',
      replay.definition.id,
      number + 1,
    );
    await this.files.write(path, replay, () => {
      if (existsSync(path)) moveFileSync(path, this.pathOf(aside));
    });
    // One that will not go does no harm.
    if (replaced) await deleteFile(this.pathOf(replaced)).catch(() => undefined);
    await this.prune(replay);
    const [moved] = this.summarise([aside]);
    return { path, displaced: moved ? this.toEntry(moved, keptAs(moved)) : null };
  }

  /** Adds a round under its title, as a file that the app never moves or prunes. Gives its path. */
  async add(replay: Replay): Promise<string> {
    const path = this.pathOf(toFileName(replay.title, 'rewind', this.names()));
    await this.files.write(path, { ...replay, autosave: null });
    return path;
  }

  /** Every replay in the folder, newest first. `proofs` names those that a score refers to. */
  list(proofs: ReadonlySet<string>): StoredEntry[] {
    const entries = this.summarise(this.names()).map((stored) =>
      this.toEntry(stored, proofs.has(stored.name) ? 'score' : keptAs(stored)),
    );
    // A round that ended with a score is in its slot too, and is one round all the same.
    const proven = new Set(entries.filter(({ kept }) => kept === 'score').map(endingOf));
    return entries
      .filter(
        (entry) => entry.kept === 'score' || entry.kept === 'other' || !proven.has(endingOf(entry)),
      )
      .sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  }

  /** The slots whose round can be continued, the last played first. */
  unfinished(): StoredEntry[] {
    return this.summarise(this.names().filter(isSlotName))
      .filter((stored) => keptAs(stored) === 'continue')
      .sort((a, b) => b.summary.changed - a.summary.changed)
      .map((stored) => this.toEntry(stored, 'continue'));
  }

  /** Deletes a player's unfinished and recent rounds. Drawings and rounds with a title stay. */
  async forget(player: PlayerId): Promise<void> {
    for (const stored of this.summarise(this.names())) {
      const isPassing = ['continue', 'recent'].includes(keptAs(stored));
      if (stored.summary.owner !== player || !isPassing || isKeepsake(stored.summary)) continue;
      const path = this.pathOf(stored.name);
      await deleteFile(path).catch((error: unknown) => {
        throw explain(error, path, 'saved');
      });
    }
  }

  /** The name of a round's autosave at one revision. It is nearly always in its slot. */
  private autosaveOf(round: ReplaySummary, slot: string): string | undefined {
    const holds = (stored: Stored): boolean =>
      keptAs(stored) !== 'other' && isSameRevision(stored.summary, round);
    return (this.summarise([slot]).find(holds) ?? this.summarise(this.names()).find(holds))?.name;
  }

  // What fails here is tried again next time.
  private async prune(newest: ReplaySummary): Promise<void> {
    const recent = this.summarise(this.names().filter((name) => name.startsWith('recent-')));
    const surplus = recent
      .filter((stored) => keptAs(stored) === 'recent' && shareAQuota(stored.summary, newest))
      .sort((a, b) => displacedNumber(b.name) - displacedNumber(a.name))
      .slice(RECENT_ROUNDS);
    const keepsakes = recent.filter((stored) => keptAs(stored) === 'kept');
    await Promise.allSettled([
      ...surplus.map(({ name }) => deleteFile(this.pathOf(name))),
      ...keepsakes.map(({ name }) => this.renameAsKept(name)),
    ]);
  }

  // So that nobody who clears the recent rounds out of the folder takes it with them.
  private async renameAsKept(name: string): Promise<void> {
    const target = this.pathOf(name.replace('recent', 'kept'));
    if (!existsSync(target)) await moveFile(this.pathOf(name), target);
  }

  private pathOf(name: string): string {
    return join(this.folder, name);
  }

  private names(): string[] {
    try {
      return listFolder(this.folder).filter((name) => !name.startsWith('.'));
    } catch (error) {
      throw explain(error, this.folder, 'read');
    }
  }

  private summarise(names: readonly string[]): Stored[] {
    return names.flatMap((name) => {
      const summary = this.files.summary(this.pathOf(name));
      return summary ? [{ name, summary }] : [];
    });
  }

  private toEntry(stored: Stored, kept: StoredEntry['kept']): StoredEntry {
    const { changed, ...facts } = stored.summary;
    const date = facts.recorded ?? new Date(changed).toISOString();
    const slot = kept === 'continue' ? slotOf(stored) : null;
    return { ...facts, path: this.pathOf(stored.name), date, kept, slot };
  }
}

/** Whether a round is one that the app never deletes. */
export function isKeepsake({ title, definition }: ReplaySummary): boolean {
  return title !== '' || findGame(definition.id)?.creative === true;
}

/** Whether two replays are of one round, and as far along in it. */
export function isSameRevision(a: ReplaySummary, b: ReplaySummary): boolean {
  return (
    rulesKey(a.definition.id) === rulesKey(b.definition.id) &&
    isSameRound(roundKeyOf(a), roundKeyOf(b)) &&
    a.frames === b.frames &&
    a.rewinds === b.rewinds
  );
}

// Testing a level makes a round every few seconds, which must not push out those of other modes.
function shareAQuota(a: ReplaySummary, b: ReplaySummary): boolean {
  const isCustom = ({ definition }: ReplaySummary): boolean => !!findGame(definition.id)?.levels;
  return a.owner === b.owner && isCustom(a) === isCustom(b);
}

function endingOf({ definition, id, frames, rewinds, score }: ReplaySummary): string {
  return [rulesKey(definition.id), definition.seed, id, frames, rewinds, score].join();
}

function slotOf({ name, summary }: Stored): SlotKind | null {
  return SLOT_KINDS.find((kind) => name === slotName(summary, kind)) ?? null;
}

// A file is ours to move or prune only if both its name and its content say so.
function keptAs(stored: Stored): StoredEntry['kept'] {
  const { name, summary } = stored;
  if (summary.autosave === null) return 'other';
  const inSlot = slotOf(stored) !== null;
  if (inSlot && summary.autosave !== 'finished') return 'continue';
  const isNamed = (kind: 'recent' | 'kept'): boolean =>
    name === displacedName(kind, summary.definition.id, displacedNumber(name));
  if (isNamed('kept')) return 'kept';
  if (!inSlot && !isNamed('recent')) return 'other';
  return isKeepsake(summary) ? 'kept' : 'recent';
}
