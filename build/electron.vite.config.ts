import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export default defineConfig({
  main: {
    build: {
      outDir: fromRoot('out/main'),
      minify: true,
      lib: {
        entry: {
          main: fromRoot('electron/main.ts'),
          worker: fromRoot('electron/storage/worker.ts'),
        },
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
    plugins: [react()],
    build: {
      outDir: fromRoot('out/renderer'),
      minify: true,
      rollupOptions: { input: fromRoot('renderer/index.html') },
    },
  },
});
