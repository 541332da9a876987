import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Ends a process that leads its own group, and all that it started, as `kill -9` does. */
export async function killGroup(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  if (process.platform === 'win32') spawn('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  else process.kill(-child.pid, 'SIGKILL');
  await once(child, 'exit');
}
