import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { requireLibraries } from '../system/packages';
import { IS_ROOT, say } from '../system/run';
import { condaSource } from './conda-source';
import { installedRelease, officialSource } from './official-source';
import { cacheFirstOf, userCacheFolder } from './runtime-cache';

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

/** Chromium refuses to start its sandbox as root. Everyone else keeps it. */
export const SANDBOX_SWITCHES: readonly string[] = IS_ROOT ? ['--no-sandbox'] : [];

/** An unpacked Electron, ready to run. */
export interface Runtime {
  readonly folder: string;
  readonly executable: string;
  readonly version: string;
  /** Where it came from, for messages. */
  readonly origin: string;
}

/** Finds Electron, or fetches it into the user's cache, and sees to the libraries that it needs. */
export async function getRuntime(): Promise<Runtime> {
  const { ELECTRON_OVERRIDE_DIST_PATH: override, REWIND_ARCADE_RUNTIME: choice } = process.env;
  if (override) return runtimeIn(resolve(override), 'ELECTRON_OVERRIDE_DIST_PATH');
  if (choice && choice !== 'conda') {
    throw new Error(`REWIND_ARCADE_RUNTIME is "${choice}" (expected conda, or nothing).`);
  }

  const sources = choice ? [condaSource] : [officialSource(installedRelease()), condaSource];
  const cache = userCacheFolder();
  const source = await cacheFirstOf(sources, cache);
  return runtimeIn(join(cache, source.cacheKey), source.name);
}

/** Gets the runtime, and says which one it is. */
export async function announceRuntime(): Promise<Runtime> {
  const runtime = await getRuntime();
  say(`Using Electron ${runtime.version} from ${runtime.origin} (${runtime.folder}).`);
  return runtime;
}

function runtimeIn(folder: string, origin: string): Runtime {
  const executable = join(folder, EXECUTABLES[process.platform] ?? 'electron');
  if (!existsSync(executable)) {
    throw new Error(`Electron from ${origin} is not there: ${executable} does not exist.`);
  }
  requireLibraries(executable);
  const version = readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
  return { folder, executable, version, origin };
}
