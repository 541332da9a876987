import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Replay } from '../../shared/replay/replay';
import { removeLeftovers } from './files/atomic-write';
import { LEVEL_BESTS_FOLDER, PACKS_FOLDER, REPLAYS_FOLDER } from './files/data-layout';
import type { StorageJobs } from './jobs';
import { cancelled, StorageThread, type JobResult } from './storage-thread';

// Such a replay is read in less time than a second thread takes to start, and with far less memory.
const SHORT_REPLAY_BYTES = 256 * 1024;

/**
 * The main thread's way to replays and scores. Long replays are read on a thread of their own, so that a
 * long read delays no autosave, and ending that thread harms no write.
 */
export class Storage {
  /** Every write, and everything that must see the writes before it. */
  readonly writer: StorageThread;
  readonly replaysFolder: string;

  private readonly reader: StorageThread;
  private readonly reads = new Map<number, AbortController>();

  constructor(
    workerScript: string,
    private readonly dataFolder: string,
  ) {
    this.writer = new StorageThread(workerScript, dataFolder);
    this.reader = new StorageThread(workerScript, dataFolder);
    this.replaysFolder = join(dataFolder, REPLAYS_FOLDER);
  }

  /** Reads a replay as the writes asked for so far leave it. */
  readReplay(path: string, job: number): Promise<Replay> {
    return this.afterWrites(job, async (signal) => {
      const { size } = await stat(path).catch(() => ({ size: Infinity }));
      if (size > SHORT_REPLAY_BYTES) return this.reader.runUnless(signal, 'readReplay', path);
      const replay = await this.writer.run('readReplay', path);
      if (signal.aborted) throw cancelled();
      return replay;
    });
  }

  /** Likewise runs any work that writes nothing, under a number by which it can be stopped. */
  read<Work extends keyof StorageJobs>(
    job: number,
    work: Work,
    ...args: Parameters<StorageJobs[Work]>
  ): Promise<JobResult<Work>> {
    return this.afterWrites(job, (signal) => this.reader.runUnless(signal, work, ...args));
  }

  /** Stops a read, whether it is running or waiting. */
  cancelRead(job: number): void {
    this.reads.get(job)?.abort();
  }

  /** Deletes the temporary files of writes that a crash cut short before `launchTime`. */
  async tidy(launchTime: number): Promise<void> {
    for (const folder of ['.', REPLAYS_FOLDER, PACKS_FOLDER, LEVEL_BESTS_FOLDER]) {
      await removeLeftovers(join(this.dataFolder, folder), launchTime);
    }
  }

  private async afterWrites<Result>(
    job: number,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const read = new AbortController();
    this.reads.set(job, read);
    try {
      await this.writer.caughtUp();
      return await work(read.signal);
    } finally {
      if (this.reads.get(job) === read) this.reads.delete(job);
    }
  }
}
