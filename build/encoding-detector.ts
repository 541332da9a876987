import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const FILE_NAME = 'jschardet.cjs';

/** Copies the 1.2 MB encoding detector beside a bundle, which loads it only for a file that needs it. */
export function copyDetector(): Plugin {
  return {
    name: 'copy-encoding-detector',
    generateBundle() {
      const source = readFileSync(createRequire(import.meta.url).resolve('jschardet'));
      this.emitFile({ type: 'asset', fileName: FILE_NAME, source });
    },
  };
}

/** Tells a bundle in which folder, relative to itself, that copy is. */
export function detectorIn(folder: string): Record<string, string> {
  return { BUILT_DETECTOR: JSON.stringify(`${folder}/${FILE_NAME}`) };
}
