import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { detectorIn, mainExtras } from './main-extras';
import { poFiles } from './languages/po-plugin';

const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

// The bundled libraries and the typeface ask that their licences go with every copy.
const LICENSE_NOTICES = { fileName: 'licenses.md' };

export default defineConfig({
  main: {
    plugins: [mainExtras(), poFiles()],
    define: { ...detectorIn('.'), BUILT_PAGES: JSON.stringify('../pages') },
    build: {
      outDir: fromRoot('out/main'),
      minify: true,
      license: LICENSE_NOTICES,
      lib: {
        entry: {
          main: fromRoot('electron/main.ts'),
          worker: fromRoot('electron/storage/worker.ts'),
        },
        // Importing one of Node's or Electron's modules loads all that it would load only when used.
        formats: ['cjs'],
      },
    },
  },
  preload: {
    build: {
      outDir: fromRoot('out/preload'),
      // A sandboxed preload must be one CommonJS file.
      lib: { entry: fromRoot('electron/preload.ts'), formats: ['cjs'] },
    },
  },
  renderer: {
    root: fromRoot('renderer'),
    plugins: [react(), poFiles()],
    build: {
      outDir: fromRoot('out/renderer'),
      minify: true,
      license: LICENSE_NOTICES,
      // It is read from the disk, not downloaded.
      chunkSizeWarningLimit: 1500,
      rollupOptions: {
        input: fromRoot('renderer/index.html'),
        // Each file that the launch needs is a trip to the main process, so they are one.
        output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
      },
    },
  },
});
