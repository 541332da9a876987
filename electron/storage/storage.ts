import { dirname, join } from 'node:path';
import * as v from 'valibot';
import type { CheckedCall } from '../../shared/calls/check-call';
import { file, outsideFile } from '../../shared/calls/argument-schemas';
import { CHROMIUM_FOLDER } from '../../shared/store/data-layout';
import type { Disk } from '../../shared/store/disk';
import { removeLeftovers } from './files/atomic-write';
import { subfoldersOf } from './files/operations';
import type { Mounts } from './mounts';
import { StorageThread } from './storage-thread';

// Such a replay is read in less time than a second thread takes to start, and with far less memory.
const SHORT_REPLAY_BYTES = 256 * 1024;

/**
 * Runs the store's calls off the main thread. Long reads have a thread of their own, so that they delay
 * no autosave, and ending that thread harms no write.
 */
export class Storage {
  private readonly writer: StorageThread;
  private readonly reader: StorageThread;
  private readonly jobs = new Map<unknown, AbortController>();

  constructor(
    workerScript: string,
    private readonly mounts: Mounts,
    private readonly disk: Disk,
  ) {
    this.writer = new StorageThread(workerScript, mounts);
    this.reader = new StorageThread(workerScript, mounts);
  }

  /** Runs a call after the writes that were asked for before it. */
  async run(call: CheckedCall): Promise<unknown> {
    if (call.runs === 'in-turn') return this.writer.run(call);
    const [job, stopper] = [call.args.at(-1), new AbortController()];
    this.jobs.set(job, stopper);
    try {
      if (call.runs === 'stoppable') return await this.writer.run(call, stopper.signal);
      await this.writer.queue.caughtUp();
      if (await this.isShortRead(call)) return await this.writer.run(call);
      return await this.reader.run(call, stopper.signal);
    } finally {
      if (this.jobs.get(job) === stopper) this.jobs.delete(job);
      if (call.runs === 'stoppable' && stopper.signal.aborted) await this.tidyBeside(call);
    }
  }

  /** Brings a folder of an earlier release up to date, and gives what the player should be told. */
  async migrate(): Promise<string[]> {
    const told = await this.writer.run({ name: 'migrate', args: [], runs: 'in-turn' });
    return v.parse(v.array(v.string()), told);
  }

  /** Stops a job, whether it is running or waiting. */
  cancel(job: number): void {
    this.jobs.get(job)?.abort();
  }

  /** Waits until nothing is left to write. */
  drained(): Promise<void> {
    return this.writer.queue.drained();
  }

  /** Deletes the temporary files of writes that a crash cut short before `launchTime`. */
  async tidy(launchTime: number, folder = ''): Promise<void> {
    await removeLeftovers(join(this.mounts.dataFolder, folder), launchTime);
    for (const inside of subfoldersOf(join(this.mounts.dataFolder, folder))) {
      if (inside !== CHROMIUM_FOLDER) await this.tidy(launchTime, join(folder, inside));
    }
  }

  // A backup that is stopped leaves its temporary file in the player's own folder.
  private async tidyBeside({ args: [subject] }: CheckedCall): Promise<void> {
    const target = v.safeParse(outsideFile, subject);
    if (target.success)
      await removeLeftovers(dirname(this.mounts.resolve(target.output.token)), Infinity);
  }

  private async isShortRead({ args: [subject] }: CheckedCall): Promise<boolean> {
    const read = v.safeParse(file, subject);
    const info = read.success && (await this.disk.stat(read.output.token).catch(() => null));
    return !!info && info.kind === 'file' && info.size <= SHORT_REPLAY_BYTES;
  }
}
