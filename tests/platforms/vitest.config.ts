// `npm run test:platforms`: the nearest that Debian comes to other platforms.
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    include: ['tests/platforms/*.check.ts'],
    globalSetup: 'tests/e2e/harness/global-setup.ts',
    setupFiles: 'tests/e2e/harness/own-display.ts',
    reporters: 'verbose',
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
