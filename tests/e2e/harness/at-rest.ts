import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';

const LOOKS = 6;
// Running or ready to, and waiting for the disk.
const BUSY_STATES = ['R', 'D'];

/**
 * Waits until no thread has had work for several looks in a row, in a process that was spawned
 * detached or in any that it started. Unlike a sleep, this takes longer on a busy machine. Linux only.
 */
export async function atRest({ pid }) {
  let quietLooks = 0;
  const look = () => (quietLooks = isBusy(pid) ? 0 : quietLooks + 1);
  await expect.poll(look, { message: 'the app comes to rest' }).toBe(LOOKS);
}

// A process that ends meanwhile makes this throw, and the poll then looks again.
function isBusy(session) {
  const statusOf = (path) => readFileSync(`/proc/${path}/stat`, 'utf8').split(') ')[1].split(' ');
  return readdirSync('/proc')
    .filter((pid) => /^\d+$/.test(pid) && statusOf(pid)[3] === String(session))
    .flatMap((pid) => readdirSync(`/proc/${pid}/task`).map((thread) => `${pid}/task/${thread}`))
    .some((thread) => BUSY_STATES.includes(statusOf(thread)[0]));
}
