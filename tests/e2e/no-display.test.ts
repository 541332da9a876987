import { spawnSync } from 'node:child_process';
import { expect, inject, test } from 'vitest';
import { PROJECT_ROOT } from '../../build/project-root';
import { SANDBOX_SWITCHES } from '../../build/runtime/runtime';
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
