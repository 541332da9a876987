import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterAll } from 'vitest';

/** Bundles a script once for a test file, so that a process or a thread starts it quickly. */
export async function bundle(entry: URL) {
  const outDir = mkdtempSync(join(tmpdir(), 'rewind-arcade-bundle-'));
  afterAll(() => rmSync(outDir, { recursive: true }));
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: fileURLToPath(entry),
      outDir,
      minify: true,
      rolldownOptions: {
        output: {
          format: 'cjs',
          entryFileNames: 'script.cjs',
          chunkFileNames: '[name]-[hash].cjs',
        },
      },
    },
  });
  return join(outDir, 'script.cjs');
}
