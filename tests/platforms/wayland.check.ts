import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { requirePrograms } from '../../build/system/packages';
import { killGroup } from '../e2e/harness/kill-group';
import { launch } from '../e2e/harness/launch';
import { scratchFolder } from '../e2e/harness/scratch-folder';

/** Starts a compositor with no screen, and gives the environment of a session that has no X. */
async function startWeston() {
  requirePrograms(['weston']);
  const env = {
    XDG_RUNTIME_DIR: scratchFolder(),
    XDG_SESSION_TYPE: 'wayland',
    WAYLAND_DISPLAY: 'wayland-test',
    DISPLAY: undefined,
  };
  const flags = ['--backend=headless-backend.so', '--use-pixman', '--width=1600', '--height=1000'];
  const weston = spawn('weston', [...flags, `--socket=${env.WAYLAND_DISPLAY}`], {
    env: { ...process.env, ...env },
    detached: true,
    stdio: 'ignore',
  });
  onTestFinished(() => killGroup(weston));
  await expect.poll(() => existsSync(join(env.XDG_RUNTIME_DIR, env.WAYLAND_DISPLAY))).toBe(true);
  return env;
}

test('on Wayland, a round is played and saved, and opens after a restart', async () => {
  const env = await startWeston();
  const first = await launch({ env });
  await first.startGame('Pod Chase', 'Classic');
  await first.takeTurns(5);
  const file = await first.save();
  await first.quit();

  const second = await launch({ env, home: first.home, args: [file] });
  await expect.poll(() => second.frame()).toBe(5);
});
