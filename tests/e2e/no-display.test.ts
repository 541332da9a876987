import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { PROJECT_ROOT } from '../../build/project-root';
import { SANDBOX_SWITCHES } from '../../build/runtime/runtime';
import { cliJson } from './harness/cli';
import { linuxOnly } from './harness/platform';
import { scratchFolder } from './harness/scratch-folder';

test.runIf(linuxOnly('a launch with no display'))(
  'with no display, a launch says so and does not crash',
  () => {
    const { status, stderr } = spawnSync(
      inject('runtime').executable,
      [PROJECT_ROOT, ...SANDBOX_SWITCHES],
      {
        env: { ...process.env, DISPLAY: undefined, REWIND_ARCADE_HOME: scratchFolder() },
        encoding: 'utf8',
      },
    );
    expect(stderr).toContain('There is no display for the window.');
    expect(status).toBe(2);
  },
);

test('with no display, Electron waits for a slow program to play', () => {
  const file = join(scratchFolder(), 'round.rewind');
  const program = [process.execPath, '-e', `setTimeout(() => console.log('N E'), 1500)`];
  const command = ['play', 'pod-chase', 'classic', '--output', file, '--', ...program];
  const { status } = spawnSync(
    inject('runtime').executable,
    [PROJECT_ROOT, ...SANDBOX_SWITCHES, ...command],
    { env: { ...process.env, DISPLAY: undefined, REWIND_ARCADE_HOME: scratchFolder() } },
  );
  expect([status, cliJson(['verify', file, '--json']).frames]).toEqual([0, 2]);
});
