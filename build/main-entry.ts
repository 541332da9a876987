import type { Plugin } from 'vite';

// Electron starts Chromium as soon as a CommonJS entry returns, and Chromium crashes without a
// display. An ES module is waited for, so a command can take its time, and exit before that.
const SOURCE = `import { createRequire } from 'node:module';
await createRequire(import.meta.url)('./main.cjs').started;
`;

/** Writes Electron's entry, `start.mjs`, beside the main process's bundle. */
export function mainEntry(): Plugin {
  return {
    name: 'main-entry',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'start.mjs', source: SOURCE });
    },
  };
}
