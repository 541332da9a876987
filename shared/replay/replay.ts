import type { GameId } from '../engine/game';
import type { PackedInputs } from '../engine/input-codec';
import type { Options } from '../engine/options';

/** The version of the file format that the app writes, and the newest that it reads. */
export const FORMAT_VERSION = 1;

/** The largest seed: they are unsigned 32-bit integers. */
export const SEED_LIMIT = 0xffff_ffff;

/** The app ends a span, with a checksum, at every frame whose number this divides. */
export const SPAN_FRAMES = 600;

/** What a file says the state's checksum is at the end of one span. */
export interface SpanCheck {
  /** The span's first and last frame: it leads from frame `from` to frame `to`. */
  readonly from: number;
  readonly to: number;
  readonly checksum: string;
}

/** The inputs of one line, from the frame `at` on. A whole main line's `at` is 0. */
export interface InputTrack {
  readonly at: number;
  readonly inputs: PackedInputs;
  /** In order. A file written by hand may have none. */
  readonly checks: readonly SpanCheck[];
}

/**
 * Why a round was saved unasked: in mid-play (so finding it at launch means a crash), on leaving it
 * unfinished, or on leaving it for good.
 */
export type AutosaveReason = 'playing' | 'parked' | 'finished';

/** What a replay file holds, as plain data that can cross threads. Nothing here is simulated. */
export interface Replay {
  readonly id: GameId;
  readonly seed: number;
  /** Only those that the file names. */
  readonly options: Options;
  /** Empty if the file names nobody. */
  readonly player: string;
  readonly recorded: string | null;
  readonly main: InputTrack;
  /** Oldest first. */
  readonly branches: readonly InputTrack[];
  readonly bookmarks: readonly number[];
  /** As the file declares them; null where it does not. */
  readonly frames: number | null;
  readonly score: number | null;
  readonly rewinds: number;
  readonly ranked: boolean;
  /** Whether this installation recorded the round. */
  readonly own: boolean;
  /** Null in a file that the player saved. */
  readonly autosave: AutosaveReason | null;
  /** What its reader had to guess at or pass over. They are not written back. */
  readonly warnings?: readonly string[];
}

/** What a list of replays shows of one. It can be read without reading the inputs. */
export type ReplaySummary = Omit<Replay, 'options' | 'main' | 'branches' | 'bookmarks' | 'own'>;
