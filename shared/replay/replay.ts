import type { Definition } from '../engine/history/definition';
import type { RoundKey } from '../engine/history/identity';
import type { PackedInputs } from '../engine/history/input-codec';
import { CHECKSUM_INTERVAL } from '../engine/history/line';
import type { GhostFacts, RoundFacts } from '../engine/history/round';

/** The newest version of the file format. Only a replay that carries a level needs more than 1. */
export const FORMAT_VERSION = 2;

/** The largest seed: they are unsigned 32-bit integers. */
export const SEED_LIMIT = 0xffff_ffff;

/** The app ends a span, with a checksum, at every frame whose number this divides. */
export const SPAN_FRAMES = CHECKSUM_INTERVAL;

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

/** The round that a replay is a race against. */
export interface GhostTrack extends GhostFacts {
  readonly track: InputTrack;
}

/**
 * Why a round was saved unasked: in mid-play (so finding it at launch means a crash), on being put
 * aside at its last frame, or on being over.
 */
export type AutosaveReason = 'playing' | 'parked' | 'finished';

/** What a replay file holds, as plain data that can cross threads. Nothing here is simulated. */
export interface Replay extends RoundFacts {
  /** Its options are only those that the file names. */
  readonly definition: Definition;
  readonly main: InputTrack;
  /** Oldest first. */
  readonly branches: readonly InputTrack[];
  readonly ghost: GhostTrack | null;
  /** As the file declares them; null where it does not. */
  readonly frames: number | null;
  readonly score: number | null;
  /** Null in a file that the player saved. */
  readonly autosave: AutosaveReason | null;
  /** What its reader had to guess at or pass over. They are not written back. */
  readonly warnings?: readonly string[];
}

/**
 * What a list of replays shows of one. It can be read without reading the inputs, so all of it is
 * only declared, the owner too.
 */
export interface ReplaySummary extends Omit<
  Replay,
  'definition' | 'main' | 'branches' | 'ghost' | 'bookmarks'
> {
  readonly definition: Pick<Definition, 'id' | 'seed'>;
}

/** What tells a replay's round from the others of its mode. */
export function roundKeyOf({ id, definition }: ReplaySummary): RoundKey {
  return { id, seed: definition.seed };
}
