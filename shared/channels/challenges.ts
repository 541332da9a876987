import type { Challenge, ChallengeTry } from '../engine/history/challenge';
import type { PlayerId } from '../engine/history/identity';
import type { FileHandle } from '../ipc';
import type { Replay } from '../replay/replay';
import type { Exclusion } from '../challenges/judge';
import type { Contender } from '../challenges/standings';
import type { Tries, TryRecord } from '../challenges/tries';

/** A round that is kept for a challenge's table. */
export interface KeptContender extends Contender {
  readonly file: FileHandle;
  /** The name that its file came under; empty if it was played here. */
  readonly fileName: string;
  /** Who played it here, if anyone did. */
  readonly owner: PlayerId | null;
}

/** A file that may be a replay. One that was not `named` only lay in a folder. */
interface FoundFile {
  readonly file: FileHandle;
  readonly named: boolean;
}

/** The part of `Channels` that challenges use. `replay:cancel` stops a `job`. */
export interface ChallengeChannels {
  'challenges:tries': () => Tries;
  /** Notes that a challenge was joined or a seed watched, and gives all the records. */
  'challenges:note': (record: TryRecord) => Tries;
  /** Uses up a player's next try. */
  'challenges:begin': (challenge: Challenge, player: PlayerId) => ChallengeTry;
  /** Puts a try that has just ended on its challenge's table. */
  'challenges:enter': (replay: Replay) => void;
  'challenges:table': (challenge: Challenge) => readonly KeptContender[];
  /** The native Open dialog; nothing if it was cancelled. */
  'challenges:pick': (kind: 'files' | 'folder') => readonly FileHandle[];
  /** Some files, with what may be replays in place of each folder. */
  'challenges:find': (picked: readonly FileHandle[], job: number) => readonly FoundFile[];
  /** Plays a file through, and keeps its round if it belongs on the table. */
  'challenges:add': (
    challenge: Challenge,
    found: FoundFile,
    job: number,
  ) => 'added' | 'known' | 'no-replay' | Exclusion;
  /** Takes a round off its table, or puts it back. */
  'challenges:list': (challenge: Challenge, file: FileHandle, listed: boolean) => void;
  /** The native Save dialog, for a table. */
  'challenges:export': (challenge: Challenge, csv: string) => FileHandle | null;
}
