import type { JobInput, JobName, JobResult } from './jobs';

const MOST_MILLISECONDS = 15_000;

/**
 * Runs a search on a thread of its own, which ends with it and so gives its memory back. The result
 * is null if the search is cancelled, takes too long or cannot be run: it could not tell.
 */
export async function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  cancel: AbortSignal,
  milliseconds = MOST_MILLISECONDS,
): Promise<JobResult<Name> | null> {
  // Inlined, because a web page that is opened from the disk can load no second file.
  const { default: SolverWorker } = await import('./worker?worker&inline');
  if (cancel.aborted) return null;
  const worker = new SolverWorker();
  return new Promise((resolve) => {
    const giveUp = (): void => finish(null);
    const timer = setTimeout(giveUp, milliseconds);
    function finish(result: JobResult<Name> | null): void {
      clearTimeout(timer);
      cancel.removeEventListener('abort', giveUp);
      worker.terminate();
      resolve(result);
    }
    cancel.addEventListener('abort', giveUp);
    worker.addEventListener('error', giveUp);
    worker.addEventListener('message', ({ data }: MessageEvent<JobResult<Name>>) => finish(data));
    worker.postMessage({ name, input });
  });
}
