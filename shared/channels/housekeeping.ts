import type { GameId } from '../engine/game';
import type { PlayerId } from '../engine/history/identity';
import type { FileHandle } from '../ipc';
import type { Roster } from '../roster';
import type { BoardId, RowKey } from '../scores/score-row';
import type { PastScore } from '../scores/statistics';

/** How much a restore added. */
export interface Restored {
  readonly scores: number;
  readonly replays: number;
  readonly packs: number;
}

/** The part of `Channels` that looks after players, their scores and backups. */
export interface HousekeepingChannels {
  /** Deletes what a player has on disk beside their settings. See docs/players.md for what stays. */
  'players:forget': (player: PlayerId) => void;

  /** Every score of a player's, oldest first. */
  'scores:history': (player: PlayerId) => readonly PastScore[];
  /** The replay of a player's highest score that has one. */
  'scores:ghost': (player: PlayerId, id: GameId) => FileHandle | null;
  /** Deletes a row, or with no key a whole board, and gives what `scores:put-back` takes. */
  'scores:remove': (board: BoardId, key: RowKey | null) => string;
  'scores:put-back': (removed: string) => void;

  /** The native Open or Save dialog; null if it was cancelled. */
  'backup:pick': (purpose: 'save' | 'restore') => FileHandle | null;
  /** Writes the file just picked. Gives the names in the library that are no replays, and not in it. */
  'backup:save': () => readonly string[];
  /** Checks a backup whole. If it is sound, its players join the roster. */
  'backup:admit': (file: FileHandle) => Roster;
  /** Adds the rest of an admitted backup to what is here. */
  'backup:restore': (file: FileHandle) => Restored;
  /** Stops whichever of those three is running. */
  'backup:cancel': () => void;
}
