import type { GameId } from '../engine/game';
import type { PlayerId } from '../engine/history/identity';
import type { FileHandle } from '../ipc';
import type { Replay } from '../replay/replay';

/** One thing that a player can hold a record for. */
export interface RecordKey {
  readonly player: PlayerId;
  readonly id: GameId;
  /** A stage's number, or a collectable's id. */
  readonly subject: string;
}

/** The requests for the replays of personal records, which are kept apart and never pruned. */
export interface RecordChannels {
  /** Keeps a replay in place of those of lower values, unless one as high is there. */
  'records:keep': (key: RecordKey, value: number, replay: Replay) => void;
  /** The replay of the highest value, if there is one. */
  'records:find': (key: RecordKey) => FileHandle | null;
}
