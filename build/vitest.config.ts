import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('..', import.meta.url));

// No test is timed, so a slow machine gets all the time that it needs.
const PATIENCE = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000 } },
};

// Vitest would leave a core free, and on two cores that doubles the time.
const UNIT = { ...PATIENCE, maxWorkers: '100%' };

export default defineConfig({
  root,
  test: {
    projects: [
      {
        root,
        test: {
          ...UNIT,
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/{e2e,shared}/**'],
        },
      },
      {
        root,
        // These mock nothing, so one load of the rules can serve them all.
        test: {
          ...UNIT,
          name: 'unit-shared',
          include: ['tests/shared/**/*.test.ts'],
          isolate: false,
        },
      },
      {
        root,
        test: {
          ...PATIENCE,
          name: 'e2e',
          include: ['tests/e2e/**/*.test.ts'],
          globalSetup: 'tests/e2e/harness/global-setup.ts',
          setupFiles: 'tests/e2e/harness/own-display.ts',
          // Elsewhere all the windows are on one desktop, and would take the focus from each other.
          maxWorkers: process.platform === 'linux' ? 2 : 1,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
