import { join, parse } from 'node:path';
import { rulesKey } from '../../shared/engine/game';
import { SIZE_LIMIT_BYTES } from '../../shared/replay/limits';
import type { Replay, ReplaySummary } from '../../shared/replay/replay';
import type { Sealer } from '../../shared/replay/seal';
import { slotKindOf } from '../../shared/replay/slots';
import { fileNameKey, toFileName } from '../../shared/text/file-name';
import { writeAtomically } from '../storage/files/atomic-write';
import { listFolder } from '../storage/files/disk';
import { readFileWithin } from '../storage/files/read-file';
import { decodeReplay } from '../storage/replays/decode-replay';
import { sealerOf } from '../storage/replays/installation-key';
import {
  displacedName,
  displacedNumber,
  isSlotName,
  slotName,
} from '../storage/replays/library-names';
import { isListedIn, type ParkedRounds } from '../storage/replays/parked-rounds';
import type { ReplayFiles } from '../storage/replays/replay-files';
import { isSameRevision } from '../storage/replays/replay-library';
import { sha256 } from './archive';
import type { PlayerMatch } from './match-players';
import type { Backup } from './read-backup';

/** The library that replays are restored to. */
interface Library {
  readonly folder: string;
  readonly files: ReplayFiles;
  readonly parked: ParkedRounds;
}

interface Held {
  readonly name: string;
  readonly summary: ReplaySummary;
}

/** Adds a backup's replays to the library. No file there is replaced, and no round comes twice. */
export class ReplayRestorer {
  /** How many files have been written. */
  added = 0;
  private readonly names: string[];
  private readonly taken: Set<string>;
  private readonly rounds = new Map<string, Held[]>();
  private readonly theirSealer: Sealer | undefined;
  private checksums: Map<string, string> | undefined;

  constructor(
    private readonly library: Library,
    private readonly backup: Backup,
    private readonly match: PlayerMatch,
  ) {
    this.names = listFolder(library.folder);
    this.taken = new Set(this.names.map(fileNameKey));
    for (const name of this.names) {
      const summary = library.files.summary(this.pathOf(name));
      if (!summary) continue;
      const round = roundOf(summary);
      this.rounds.set(round, [...(this.rounds.get(round) ?? []), { name, summary }]);
    }
    this.theirSealer = sealerOf(backup.key);
  }

  /** Restores one file, and gives the name that the library has it under. */
  async restore(name: string, bytes: Buffer): Promise<string> {
    const theirs = this.decode(name, bytes);
    if (!theirs?.owner) return this.copy(name, bytes);
    const twin = this.rounds.get(roundOf(theirs))?.find((held) => covers(held, name, theirs));
    if (twin) return twin.name;

    // Sealed anew with our key, the round can be continued here as it could be there.
    const replay = { ...theirs, owner: this.match(theirs.owner) };
    const isAutosave = replay.autosave !== null && (isSlotName(name) || displacedNumber(name) > 0);
    const target = isAutosave ? this.placeFor(name, replay) : this.freeName(name);
    if (isListedIn(this.backup.parked, theirs)) await this.library.parked.note(replay);
    await this.library.files.write(this.pathOf(target), replay);
    return this.claim(target);
  }

  // A file that does not open was in the other library all the same, and is carried as it is.
  private decode(name: string, bytes: Buffer): Replay | null {
    try {
      return decodeReplay(bytes, name, this.theirSealer);
    } catch {
      return null;
    }
  }

  private async copy(name: string, bytes: Buffer): Promise<string> {
    this.checksums ??= new Map(this.names.map((own) => [this.checksumOf(own), own]));
    const twin = this.checksums.get(sha256(bytes));
    if (twin !== undefined) return twin;
    const target = this.freeName(name);
    await writeAtomically(this.pathOf(target), bytes);
    return this.claim(target);
  }

  // A displaced round comes as a kept one: as a recent one, it would push ours out.
  private placeFor(name: string, replay: Replay): string {
    const slot = slotName(replay, slotKindOf(replay));
    if (isSlotName(name) && !this.taken.has(fileNameKey(slot))) return slot;
    const last = this.names.reduce((most, own) => Math.max(most, displacedNumber(own)), 0);
    return this.freeName(displacedName('kept', replay.definition.id, last + 1));
  }

  private freeName(wanted: string): string {
    const { name: stem, ext } = parse(wanted);
    const name = toFileName(stem, ext.slice(1));
    return this.taken.has(fileNameKey(name)) ? toFileName(stem, ext.slice(1), this.names) : name;
  }

  private claim(name: string): string {
    this.added++;
    this.names.push(name);
    this.taken.add(fileNameKey(name));
    return name;
  }

  private checksumOf(name: string): string {
    try {
      return sha256(readFileWithin(this.pathOf(name), SIZE_LIMIT_BYTES));
    } catch {
      return '';
    }
  }

  private pathOf(name: string): string {
    return join(this.library.folder, name);
  }
}

// Two computers' rounds without ids may share a seed, but hardly the second they began in too.
function roundOf({ definition, id, recorded }: ReplaySummary): string {
  return JSON.stringify([rulesKey(definition.id), id ?? [definition.seed, recorded]]);
}

/** Whether a file here leaves nothing to gain from a backup's file of the same round. */
function covers({ name, summary }: Held, theirName: string, theirs: Replay): boolean {
  if (name !== theirName && theirs.title !== '' && summary.title !== theirs.title) return false;
  if (theirs.autosave === null) return summary.autosave === null && isSameRevision(summary, theirs);
  if (theirs.autosave === 'finished' && summary.autosave === null) return false;
  const hasGoneOn =
    summary.rewinds > theirs.rewinds || Number(summary.frames) > Number(theirs.frames);
  return hasGoneOn || (summary.autosave !== null && isSameRevision(summary, theirs));
}
