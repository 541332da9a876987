import { createStore } from 'zustand/vanilla';
import { TaskQueue } from '../../shared/task-queue';

// Quicker work shows nothing: a progress bar that only flickers is noise.
const QUIET_MILLISECONDS = 200;

/** What long work needs in order to show its progress and be cancelled. */
export interface Job {
  readonly signal: AbortSignal;
  /** Says how much is done, from 0 to 1. */
  readonly report: (share: number) => void;
}

/** A job as the player sees it. */
interface ShownJob {
  readonly label: string;
  /** Null until the work knows how much there is. */
  readonly share: number | null;
  readonly cancel: () => void;
}

/** Runs long work, one job at a time. */
export class Jobs {
  /** The job whose progress is on screen. */
  readonly store = createStore<{ readonly job: ShownJob | null }>(() => ({ job: null }));
  /** For work that shows no progress, such as checking the rows of a list. */
  readonly background = new TaskQueue();
  private running: AbortController | null = null;

  /** Runs work that may be long, cancelling any that was running. Gives undefined if cancelled. */
  async run<Result>(
    label: string,
    work: (job: Job) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.running?.abort();
    const controller = (this.running = new AbortController());
    const { signal } = controller;
    let job: ShownJob = { label, share: null, cancel: () => controller.abort() };
    const timer = setTimeout(() => this.store.setState({ job }), QUIET_MILLISECONDS);

    const report = (share: number): void => {
      const shown = this.store.getState().job === job;
      job = { ...job, share };
      if (shown) this.store.setState({ job });
    };

    try {
      const result = await work({ signal, report });
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      clearTimeout(timer);
      if (this.store.getState().job === job) this.store.setState({ job: null });
    }
  }
}
