// `npm run pictures`: takes the manual's pictures again, from the real app.
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    include: ['tests/pictures/*.take.ts'],
    globalSetup: 'tests/e2e/harness/global-setup.ts',
    setupFiles: 'tests/e2e/harness/own-display.ts',
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
