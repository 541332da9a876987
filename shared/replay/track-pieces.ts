// Hours of input take too long to cross between processes in one message, so they go in pieces.
import { frameCount, sliceFrames, WORDS_PER_FRAME } from '../engine/history/input-codec';
import { Refusal } from '../refusal';
import { t } from '../text/translate';
import { SPAN_FRAMES, type InputTrack, type Replay } from './replay';

/** Twenty minutes: about half a megabyte, which crosses in a few milliseconds. */
export const PIECE_FRAMES = 120 * SPAN_FRAMES;

/** Stands among a request's arguments for the replay that was sent ahead of it. */
export const SENT_AHEAD = { sentAhead: true };

/** Whether a call's argument or answer is a replay. */
export function isReplay(value: unknown): value is Replay {
  return typeof value === 'object' && value !== null && 'main' in value && 'branches' in value;
}

/** A replay's main line, its branches and its ghost's line, in that order. */
export function tracksOf({ main, branches, ghost }: Replay): InputTrack[] {
  return [main, ...branches, ...(ghost ? [ghost.track] : [])];
}

/** A replay with each track changed. `index` is the track's place in {@link tracksOf}. */
export function mapTracks(
  replay: Replay,
  change: (track: InputTrack, index: number) => InputTrack,
): Replay {
  const { main, branches, ghost } = replay;
  return {
    ...replay,
    main: change(main, 0),
    branches: branches.map((branch, index) => change(branch, 1 + index)),
    ghost: ghost && { ...ghost, track: change(ghost.track, 1 + branches.length) },
  };
}

/** How many frames a replay holds, its branches and ghost included. */
export function totalFrames(replay: Replay): number {
  return tracksOf(replay).reduce((sum, { inputs }) => sum + frameCount(inputs), 0);
}

/** A piece with inputs of its own. A view would take all of its buffer to the other process. */
export function detached(piece: InputTrack): InputTrack {
  return { ...piece, inputs: piece.inputs.slice() };
}

/** A track as one or more pieces, in order. */
export function splitTrack({ at, inputs, checks }: InputTrack): InputTrack[] {
  const count = Math.max(1, Math.ceil(frameCount(inputs) / PIECE_FRAMES));
  const pieceOf = (frame: number): number =>
    Math.max(0, Math.ceil((frame - at) / PIECE_FRAMES) - 1);
  return Array.from({ length: count }, (_, piece) => ({
    at: at + piece * PIECE_FRAMES,
    inputs: sliceFrames(inputs, piece * PIECE_FRAMES, (piece + 1) * PIECE_FRAMES),
    checks: checks.filter(({ to }) => pieceOf(to) === piece),
  }));
}

/** Pieces as one track from a frame on. A piece replaces all that earlier ones have after its `at`. */
export function joinTrack(pieces: readonly InputTrack[], from = 0): InputTrack {
  const ends = pieces.map(({ at, inputs }) => at + frameCount(inputs));
  const inputs = new Int32Array(((ends.at(-1) ?? from) - from) * WORDS_PER_FRAME);
  const checks = pieces.flatMap((piece, index) => {
    if (piece.at > (ends[index - 1] ?? from))
      throw new Refusal(t('A part of the round is missing.'));
    const end = pieces[index + 1]?.at ?? Infinity;
    inputs.set(sliceFrames(piece.inputs, 0, end - piece.at), (piece.at - from) * WORDS_PER_FRAME);
    return piece.checks.filter(({ to }) => to <= end);
  });
  return { at: from, inputs, checks };
}
