import type { Round } from '../../shared/engine/round';
import type { FileHandle } from '../../shared/ipc';
import type { Replay } from '../../shared/replay/replay';
import { simulateInSlices, totalFrames, type Simulation } from '../../shared/replay/simulate';
import { joinTrack } from '../../shared/replay/track-pieces';
import type { Platform } from '../services/platform';
import { slicer } from '../services/slices';

let lastJob = 0;

/** Gives `work` a number for the platform's reads, which the signal then stops. */
export async function withReads<Result>(
  platform: Platform,
  signal: AbortSignal,
  work: (job: number) => Promise<Result>,
): Promise<Result> {
  const job = ++lastJob;
  const cancel = (): void => void platform.request('replay:cancel', job);
  signal.addEventListener('abort', cancel);
  try {
    return await work(job);
  } finally {
    signal.removeEventListener('abort', cancel);
  }
}

/** Has the platform read and parse a file. */
export function fetchReplay(
  platform: Platform,
  file: FileHandle,
  signal: AbortSignal,
): Promise<Replay> {
  return withReads(platform, signal, async (job) => {
    const replay = await platform.request('replay:read', file, job);
    const pieces = [replay.main];
    for (let piece; (piece = await platform.request('replay:read-on', job));) pieces.push(piece);
    signal.throwIfAborted();
    return { ...replay, main: joinTrack(pieces) };
  });
}

/** A file's round for a comparison, which can do without it: null if it is unreadable or plays otherwise. */
export async function readRoundIfSound(
  platform: Platform,
  file: FileHandle,
  signal: AbortSignal,
): Promise<Round | null> {
  const replay = await fetchReplay(platform, file, signal).catch(() => null);
  const simulation = replay && (await simulateReplay(replay, signal));
  return simulation?.disagreement === null ? simulation.round : null;
}

/** Simulates a replay into scratch, in slices between paints. */
export async function simulateReplay(
  replay: Replay,
  signal: AbortSignal,
  report?: (share: number) => void,
): Promise<Simulation> {
  const [slices, total, breathe] = [simulateInSlices(replay), totalFrames(replay), slicer(signal)];
  for (let percent = 0; ; await breathe()) {
    const slice = slices.next();
    if (slice.done) return slice.value;
    const reached = Math.floor((100 * slice.value) / total);
    if (reached > percent) report?.((percent = reached) / 100);
  }
}
