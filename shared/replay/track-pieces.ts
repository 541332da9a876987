// Hours of input take too long to cross between processes in one message, so they go in pieces.
import { frameCount, sliceFrames, WORDS_PER_FRAME } from '../engine/input-codec';
import { Refusal } from '../refusal';
import { SPAN_FRAMES, type InputTrack } from './replay';

// Twenty minutes: about half a megabyte, which crosses in a few milliseconds.
const PIECE_FRAMES = 120 * SPAN_FRAMES;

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

/** Pieces as one track from frame 0. A piece replaces all that the earlier ones have after its `at`. */
export function joinTrack(pieces: readonly InputTrack[]): InputTrack {
  const ends = pieces.map(({ at, inputs }) => at + frameCount(inputs));
  const inputs = new Int32Array((ends.at(-1) ?? 0) * WORDS_PER_FRAME);
  const checks = pieces.flatMap((piece, index) => {
    if (piece.at > (ends[index - 1] ?? 0)) throw new Refusal('A part of the round is missing.');
    const end = pieces[index + 1]?.at ?? Infinity;
    inputs.set(sliceFrames(piece.inputs, 0, end - piece.at), piece.at * WORDS_PER_FRAME);
    return piece.checks.filter(({ to }) => to <= end);
  });
  return { at: 0, inputs, checks };
}
