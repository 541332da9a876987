import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** Bundles the module at a URL with all that it imports, and runs it in a page. */
export async function injectModule(page, url) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      lib: { entry: fileURLToPath(url), formats: ['iife'], name: 'injected' },
    },
  });
  await page.evaluate(output[0].code);
}
