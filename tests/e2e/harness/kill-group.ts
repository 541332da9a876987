import { once } from 'node:events';

/** Ends a process that leads its own group, and all that it started, as `kill -9` does. */
export async function killGroup(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
  await once(child, 'exit');
}
