import type { PlayerId } from '../engine/history/identity';
import type { FileHandle } from '../ipc';
import type { Pack } from '../levels/pack';
import type { PackReading } from '../levels/pack-reading';

/** Names one of the Workshop's packs for good, whatever its title. It has `ID_PATTERN`'s form. */
export type PackId = string;

/** What the Workshop shows of a pack that it has not read. */
export interface PackSummary {
  readonly id: PackId;
  readonly game: string;
  readonly name: string;
  readonly levels: number;
  /** When its file last changed, in milliseconds since 1970. */
  readonly changed: number;
}

/** Some packs, and a sentence for each file among them that cannot be read. */
export interface PackListing {
  readonly packs: readonly PackSummary[];
  readonly refusals: readonly string[];
}

/** A player's score for clearing a level. */
export interface LevelScore {
  /** The level's `levelKey`, or the `runKey` of several. */
  readonly key: string;
  readonly rules: number;
  readonly score: number;
}

/** The Workshop's requests of the main process. */
export interface PackChannels {
  'packs:list': () => PackListing;
  /** Those that were deleted. One can still be read, and saving it brings it back. */
  'packs:deleted': () => readonly PackSummary[];
  'packs:read': (id: PackId) => PackReading;
  /** Null deletes the pack. */
  'packs:save': (id: PackId, pack: Pack | null) => void;
  /** The native Save dialog; the file that was written, or null if it was cancelled. */
  'packs:export': (pack: Pack) => FileHandle | null;

  /** The native Open dialog; null if it was cancelled. */
  'levels:pick': (kind: 'file' | 'folder') => FileHandle | null;
  /** The files in a folder that may hold levels. A file stands for itself. */
  'levels:files': (fileOrFolder: FileHandle) => readonly FileHandle[];
  /** Other games' level sets in the usual places. */
  'levels:installed': () => readonly FileHandle[];
  /** The levels in a pack, a replay or another game's set. */
  'levels:read': (file: FileHandle) => PackReading;

  /** A player's best on each level that they have cleared. */
  'levels:bests': (player: PlayerId) => readonly LevelScore[];
  /** Keeps a score if it is the player's best on its level, and gives their best before it. */
  'levels:enter': (player: PlayerId, score: LevelScore) => number | null;
}
