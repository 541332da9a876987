import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

// Electron starts Chromium as soon as a CommonJS entry returns, and Chromium crashes without a
// display. An ES module is waited for, so a command can take its time, and exit before that.
const ENTRY = `import { createRequire } from 'node:module';
await createRequire(import.meta.url)('./main.cjs').started;
`;

// It has 1.2 MB, so it is loaded only for a file that needs it.
const DETECTOR_FILE = 'jschardet.cjs';

/** Writes two files beside the main process's bundle: Electron's entry, and the encoding detector. */
export function mainExtras(): Plugin {
  return {
    name: 'main-extras',
    generateBundle() {
      const detector = readFileSync(createRequire(import.meta.url).resolve('jschardet'));
      this.emitFile({ type: 'asset', fileName: DETECTOR_FILE, source: detector });
      this.emitFile({ type: 'asset', fileName: 'start.mjs', source: ENTRY });
    },
  };
}

/** Tells a bundle in which folder, relative to itself, the detector is. */
export function detectorIn(folder: string): Record<string, string> {
  return { BUILT_DETECTOR: JSON.stringify(`${folder}/${DETECTOR_FILE}`) };
}
