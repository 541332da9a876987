import { Worker } from 'node:worker_threads';
import { Refusal } from '../../shared/refusal';
import { TaskQueue } from '../../shared/task-queue';
import { unwrap, type Outcome } from '../ipc/wire';
import type { StorageJobs } from './jobs';

// A thread holds several megabytes, and takes only some milliseconds to start again.
const IDLE_MS = 10_000;

// Left to itself, the space for new objects grows to tens of megabytes, and stays so.
const HEAP = { maxYoungGenerationSizeMb: 6 };

/** What a job gives back. */
export type JobResult<Job extends keyof StorageJobs> = Awaited<ReturnType<StorageJobs[Job]>>;

/**
 * Runs {@link StorageJobs} in order on a worker thread, which exists only while there is work. The main
 * thread carries the player's input to the page, so it must never parse or format a file.
 */
export class StorageThread {
  private readonly queue = new TaskQueue();
  private worker: Worker | null = null;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly script: string,
    private readonly dataFolder: string,
  ) {}

  /** Runs a job after all earlier ones. */
  run<Job extends keyof StorageJobs>(
    job: Job,
    ...args: Parameters<StorageJobs[Job]>
  ): Promise<JobResult<Job>> {
    return this.runUnless(new AbortController().signal, job, ...args);
  }

  /** The same, for a job that may be cut short: the signal stops it wherever it has got to. */
  runUnless<Job extends keyof StorageJobs>(
    signal: AbortSignal,
    job: Job,
    ...args: Parameters<StorageJobs[Job]>
  ): Promise<JobResult<Job>> {
    const outcome = this.queue.add(async () => {
      if (signal.aborted) throw cancelled();
      clearTimeout(this.idleTimer);
      const worker = (this.worker ??= this.start());
      try {
        worker.postMessage({ job, args });
        return await this.reply<JobResult<Job>>(worker, signal);
      } finally {
        this.idleTimer = setTimeout(() => this.stop(), IDLE_MS).unref();
      }
    });
    return outcome.then(unwrap);
  }

  /** Waits for the jobs asked for so far. */
  caughtUp(): Promise<void> {
    return this.queue.caughtUp();
  }

  /** Waits until no job is left. */
  drained(): Promise<void> {
    return this.queue.drained();
  }

  /** Ends the thread at once. The next job starts another. */
  stop(): void {
    void this.worker?.terminate();
    this.worker = null;
  }

  private start(): Worker {
    const worker = new Worker(this.script, { workerData: this.dataFolder, resourceLimits: HEAP });
    return worker.on('error', () => {
      if (this.worker === worker) this.worker = null;
    });
  }

  private reply<Value>(worker: Worker, signal: AbortSignal): Promise<Outcome<Value>> {
    return new Promise((resolve) => {
      const settle = (outcome: Outcome<Value>): void => {
        worker.off('message', settle).off('error', fail);
        signal.removeEventListener('abort', abort);
        resolve(outcome);
      };
      const fail = ({ message }: Error): void => {
        settle({ failure: `The work on that file stopped unexpectedly (${message}).` });
      };
      const abort = (): void => {
        this.stop();
        settle({ failure: cancelled().message });
      };
      worker.on('message', settle).on('error', fail);
      signal.addEventListener('abort', abort);
    });
  }
}

/** What a job that was stopped fails with. */
export function cancelled(): Refusal {
  return new Refusal('Opening was cancelled.');
}
