import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { requirePrograms } from './packages';

// Holds a 1920x1080 window with its frame and menu.
const SCREEN = '2048x1280x24';
const POLL_MS = 50;

/** An X display that nobody sees. */
interface VirtualDisplay {
  /** The value for `DISPLAY`. */
  readonly name: string;
  readonly stop: () => void;
}

/** Starts Xvfb on a free display number, with a window manager, without which nothing has focus. */
export async function startVirtualDisplay(): Promise<VirtualDisplay> {
  requirePrograms(['Xvfb', 'openbox', 'xdotool']);
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', SCREEN, '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await once(server.stdout, 'readable');
  const displayNumber: unknown = server.stdout.read();
  if (!Buffer.isBuffer(displayNumber)) throw new Error('Xvfb did not start.');

  const name = `:${displayNumber.toString().trim()}`;
  const env = { ...process.env, DISPLAY: name };
  const windowManager = spawn('openbox', ['--sm-disable'], { env, stdio: 'ignore' });
  const stop = (): void => {
    process.off('exit', stop);
    windowManager.kill();
    server.kill();
  };
  process.once('exit', stop);

  // Only a window manager can answer this.
  while (spawnSync('xdotool', ['get_num_desktops'], { env }).status !== 0) {
    if (windowManager.exitCode !== null) throw new Error('openbox did not start.');
    await sleep(POLL_MS);
  }
  return { name, stop };
}
