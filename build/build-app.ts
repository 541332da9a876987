import { readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { detectorIn } from './main-extras';
import { PROJECT_ROOT } from './project-root';
import { say } from './system/run';

// The app shows the players' pages of the manual.
const SOURCE_FOLDERS = ['shared', 'electron', 'renderer', 'docs'];
const STAMP = join(PROJECT_ROOT, 'out/.built');

/** The configuration that builds the main process, the preload and the page. */
export const APP_CONFIG = join(PROJECT_ROOT, 'build/electron.vite.config.ts');

/** Builds the app and its launcher into out/. */
export async function buildApp(): Promise<void> {
  say('Building the app.');
  forgetBuild();
  const started = new Date();
  const { build } = await import('electron-vite');
  await build({ root: PROJECT_ROOT, configFile: APP_CONFIG, logLevel: 'warn' });
  await buildLauncher();
  await (await import('./pages/build-pages')).buildPages();
  writeFileSync(STAMP, '');
  // A file that was saved during the build may not be in it.
  utimesSync(STAMP, started, started);
}

/** Builds the app, unless out/ is newer than all that goes into it. */
export async function buildAppIfStale(): Promise<void> {
  const builtAt = statSync(STAMP, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // A deleted file shows only in its folder's time. That of build/ says nothing, because every
  // build puts a passing copy of its configuration there.
  const contents = [...SOURCE_FOLDERS, 'build'].flatMap(contentsOf);
  const inputs = ['package.json', 'package-lock.json', ...SOURCE_FOLDERS, ...contents];
  const isNewer = (path: string): boolean => statSync(join(PROJECT_ROOT, path)).mtimeMs > builtAt;
  if (inputs.some(isNewer)) await buildApp();
}

/** Marks out/ as stale, before something else is written there. */
export function forgetBuild(): void {
  rmSync(STAMP, { force: true });
}

async function buildLauncher(): Promise<void> {
  const { build } = await import('vite');
  await build({
    root: PROJECT_ROOT,
    configFile: false,
    logLevel: 'warn',
    define: { ...detectorIn('./main'), BUILT_PAGES: JSON.stringify('./pages') },
    ssr: { noExternal: true },
    build: {
      ssr: 'build/launcher.ts',
      outDir: 'out',
      emptyOutDir: false,
      license: { fileName: 'launcher-licenses.md' },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
}

function contentsOf(folder: string): string[] {
  const paths = readdirSync(join(PROJECT_ROOT, folder), { recursive: true, encoding: 'utf8' });
  return paths.map((path) => join(folder, path));
}
