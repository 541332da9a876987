import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from './file-errors';

const WAITS_MS = [20, 50, 100, 200, 500, 1000];

// A virus scanner, an indexer or a sync client holds a fresh file open for a moment. Windows often
// reports that as a lack of permission; elsewhere a lack of permission does not pass.
const PASSING_FAULTS = process.platform === 'win32' ? ['EBUSY', 'EPERM', 'EACCES'] : ['EBUSY'];

/** Runs a file operation, and tries it again for two seconds while another program has the file. */
export async function patiently<T>(attempt: () => Promise<T>): Promise<T> {
  for (const ms of WAITS_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!mayPass(error)) throw error;
      await sleep(ms);
    }
  }
  return attempt();
}

/** The same for an operation that blocks. So do the waits. */
export function patientlySync<T>(attempt: () => T): T {
  for (const ms of WAITS_MS) {
    try {
      return attempt();
    } catch (error) {
      if (!mayPass(error)) throw error;
      sleepSync(ms);
    }
  }
  return attempt();
}

/** Blocks the thread. */
export function sleepSync(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)), 0, 0, ms);
}

function mayPass(error: unknown): boolean {
  return PASSING_FAULTS.includes(codeOf(error) ?? '');
}
