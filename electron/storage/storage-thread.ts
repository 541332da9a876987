import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import * as v from 'valibot';
import type { CheckedCall } from '../../shared/calls/check-call';
import { messageOf } from '../../shared/refusal';
import { TaskQueue } from '../../shared/task-queue';
import { currentCatalogue, ENGLISH, msg, t, type Catalogue } from '../../shared/text/translate';
import { unwrap, type Answer } from './answer';
import type { Mount, Mounts } from './mounts';

// A thread holds several megabytes, and takes only some milliseconds to start again.
const IDLE_MS = 10_000;

// Left to itself, the space for new objects grows to tens of megabytes, and stays so.
const HEAP = { maxYoungGenerationSizeMb: 6 };
const CANCELLED = msg('The work was cancelled.');

// An answer without a failure has a value, even if that is undefined.
const REPLY = v.tuple([
  v.union([v.object({ failure: v.string() }), v.object({ value: v.unknown() })]),
]);

/** What a storage thread is sent: a call, and the files that were picked since the one before. */
export interface ThreadMessage extends CheckedCall {
  readonly newMounts: readonly Mount[];
  /** Only if the thread has another. */
  readonly catalogue?: Catalogue;
}

/**
 * Runs the store's calls in order on a worker thread, which exists only while there is work. The main
 * thread carries the player's input to the page, so it must never parse or format a file.
 */
export class StorageThread {
  /** The calls that are running or waiting. */
  readonly queue = new TaskQueue();
  private worker: Worker | null = null;
  private mountsSent = 0;
  private catalogueSent = ENGLISH;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly script: string,
    private readonly mounts: Mounts,
  ) {}

  /** Runs a call after all earlier ones. The signal stops it wherever it has got to. */
  run(call: CheckedCall, signal = new AbortController().signal): Promise<unknown> {
    return this.queue.add(() => this.ask(call, signal)).then(unwrap);
  }

  private async ask(call: CheckedCall, signal: AbortSignal): Promise<Answer> {
    if (signal.aborted) return { failure: t(CANCELLED) };
    clearTimeout(this.idleTimer);
    const worker = (this.worker ??= this.start());
    const newMounts = this.mounts.all.slice(this.mountsSent);
    const catalogue = currentCatalogue() === this.catalogueSent ? undefined : currentCatalogue();
    this.mountsSent += newMounts.length;
    this.catalogueSent = currentCatalogue();
    try {
      worker.postMessage({ ...call, newMounts, catalogue } satisfies ThreadMessage);
      return v.parse(REPLY, await once(worker, 'message', { signal }))[0];
    } catch (error) {
      this.stop();
      if (signal.aborted) return { failure: t(CANCELLED) };
      const message = messageOf(error);
      return { failure: t('The work on that file stopped unexpectedly ({message}).', { message }) };
    } finally {
      this.idleTimer = setTimeout(() => this.stop(), IDLE_MS).unref();
    }
  }

  // The next job starts another thread.
  private stop(): void {
    void this.worker?.terminate();
    this.worker = null;
  }

  private start(): Worker {
    this.mountsSent = 0;
    this.catalogueSent = ENGLISH;
    const worker = new Worker(this.script, {
      workerData: this.mounts.dataFolder,
      resourceLimits: HEAP,
    });
    return worker.on('error', () => {
      if (this.worker === worker) this.worker = null;
    });
  }
}
