import { create } from 'zustand';

// Quicker work shows nothing: a progress bar that only flickers is noise.
const QUIET_MILLISECONDS = 200;

/** What long work needs in order to show its progress and be cancelled. */
export interface Job {
  readonly signal: AbortSignal;
  /** Says how much is done, from 0 to 1. */
  readonly report: (share: number) => void;
}

/** A job as the player sees it. */
export interface ShownJob {
  readonly label: string;
  /** Null until the work knows how much there is. */
  readonly share: number | null;
  readonly cancel: () => void;
}

/** The job whose progress is on screen. */
export const useJob = create<{ readonly job: ShownJob | null }>(() => ({ job: null }));

let running: AbortController | null = null;

/** Runs work that may be long, cancelling any that was running. Gives undefined if cancelled. */
export async function runJob<Result>(
  label: string,
  work: (job: Job) => Promise<Result>,
): Promise<Result | undefined> {
  running?.abort();
  const controller = (running = new AbortController());
  const { signal } = controller;
  let job: ShownJob = { label, share: null, cancel: () => controller.abort() };
  const timer = setTimeout(() => useJob.setState({ job }), QUIET_MILLISECONDS);

  function report(share: number): void {
    const shown = useJob.getState().job === job;
    job = { ...job, share };
    if (shown) useJob.setState({ job });
  }

  try {
    const result = await work({ signal, report });
    return signal.aborted ? undefined : result;
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    if (useJob.getState().job === job) useJob.setState({ job: null });
  }
}
