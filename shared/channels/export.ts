import type { GameId } from '../engine/game';
import type { FileHandle } from '../ipc';
import type { Replay } from '../replay/replay';

/** The part of `Channels` that exports use. Where one gives null, its Save dialog was cancelled. */
export interface ExportChannels {
  'picture:save': (id: GameId, png: Uint8Array) => FileHandle | null;
  'page:save': (replay: Replay) => FileHandle | null;
  /** Gives the number of a video that is then written in pieces, out of sight. */
  'video:begin': (kind: 'mp4' | 'webm', id: GameId) => number | null;
  'video:write': (video: number, bytes: Uint8Array, position: number) => void;
  /** Gives the video its name, in place of any file that had it. */
  'video:finish': (video: number) => FileHandle;
  /** Deletes a video, unless it is finished. */
  'video:discard': (video: number) => void;
}
