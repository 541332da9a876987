import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { poFiles } from './languages/po-plugin';

const root = fileURLToPath(new URL('..', import.meta.url));

// No test is timed, so a slow machine gets all the time that it needs.
const PATIENCE = {
  testTimeout: 300_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 30_000 } },
};

// Vitest would leave a core free, and on two cores that doubles the time.
const UNIT = { ...PATIENCE, maxWorkers: '100%', experimental: { fsModuleCache: true } };

// A test that replaces a module or a global needs a process of its own. The rest share one load of the source.
const MOCKING = [
  'tests/electron/window/{closing,file-names}.test.ts',
  'tests/renderer/games/{conformance,game-texts}.test.ts',
  'tests/renderer/games/*/{echo-editor,echo-view,marks,weed}.test.ts',
  'tests/renderer/session/rules-versions.test.ts',
  'tests/renderer/workshop/every-editor.test.ts',
];

export default defineConfig({
  root,
  test: {
    projects: [
      { root, plugins: [poFiles()], test: { ...UNIT, name: 'unit-mocking', include: MOCKING } },
      {
        root,
        plugins: [poFiles()],
        test: {
          ...UNIT,
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/e2e/**', ...MOCKING],
          isolate: false,
          restoreMocks: true,
        },
      },
      {
        root,
        plugins: [poFiles()],
        test: {
          ...PATIENCE,
          name: 'e2e',
          include: ['tests/e2e/**/*.test.ts'],
          globalSetup: 'tests/e2e/harness/global-setup.ts',
          setupFiles: 'tests/e2e/harness/own-display.ts',
          // Loading Playwright and the games takes as long as a launch.
          isolate: false,
          // Elsewhere all the windows are on one desktop, and would take the focus from each other.
          maxWorkers: process.platform === 'linux' ? 2 : 1,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
