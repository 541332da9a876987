import type { Round } from '../../../shared/engine/history/round';
import type { Replay } from '../../../shared/replay/replay';
import { simulateInSlices, type Simulation } from '../../../shared/replay/simulate';
import { totalFrames } from '../../../shared/replay/track-pieces';
import type { FileHandle } from '../../../shared/store/file-handle';
import { t } from '../../../shared/text/translate';
import type { BaseServices } from '../../services/base-services';
import type { Job } from '../../services/jobs';
import type { Platform } from '../../services/platform';
import { inSlices, slicer } from '../../services/slices';

/** A file, and what playing it gave. */
interface PlayedFile extends Simulation {
  readonly replay: Replay;
}

let lastJob = 0;

/** Gives `work` a number for the platform's reads, which the signal then stops. */
export async function withReads<Result>(
  platform: Platform,
  signal: AbortSignal,
  work: (job: number) => Promise<Result>,
): Promise<Result> {
  const job = ++lastJob;
  const cancel = (): void => void platform.request('work:cancel', job);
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
    signal.throwIfAborted();
    return replay;
  });
}

/** Reads a file and plays it through. */
export async function playFile(
  platform: Platform,
  file: FileHandle,
  signal: AbortSignal,
  report?: Job['report'],
): Promise<PlayedFile> {
  const replay = await fetchReplay(platform, file, signal);
  return { replay, ...(await simulateReplay(replay, signal, report)) };
}

/** The same as a job that the player sees. Undefined if it is cancelled, or fails and says why. */
export function openFile(
  { platform, notifier, jobs }: Pick<BaseServices, 'platform' | 'notifier' | 'jobs'>,
  file: FileHandle,
): Promise<PlayedFile | undefined> {
  return notifier.attempt(() =>
    jobs.run(t('Opening {file}', { file: file.name }), ({ signal, report }) =>
      playFile(platform, file, signal, report),
    ),
  );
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
export function simulateReplay(
  replay: Replay,
  signal: AbortSignal,
  report?: (share: number) => void,
): Promise<Simulation> {
  const total = totalFrames(replay);
  let percent = 0;
  return inSlices(simulateInSlices(replay), slicer(signal), (frames) => {
    const reached = Math.floor((100 * frames) / total);
    if (reached > percent) report?.((percent = reached) / 100);
  });
}
