import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { reasonOf, say } from '../system/run';
import type { Source } from './source';

/** This app's part of the user's cache folder. */
export function userCacheFolder(): string {
  const { LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  const fallback = join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(XDG_CACHE_HOME || LOCALAPPDATA || fallback, 'rewind-arcade');
}

/** The first source that is in the cache or, failing that, the first that can be fetched into it. */
export async function cacheFirstOf(sources: readonly Source[], cache: string): Promise<Source> {
  const cached = sources.find(({ cacheKey }) => existsSync(join(cache, cacheKey)));
  if (cached) return cached;

  for (const source of sources) {
    say(`Fetching Electron from ${source.name} into ${cache}. This happens once.`);
    try {
      await fetchInto(cache, source);
      return source;
    } catch (error) {
      say(`Could not get Electron from ${source.name}: ${reasonOf(error)}`);
    }
  }
  throw new Error(
    'No Electron could be fetched. Check the network, or set ELECTRON_OVERRIDE_DIST_PATH to a ' +
      'folder that holds an unpacked Electron.',
  );
}

// The folder is renamed into place, so that a fetch cut short never passes for a whole one.
async function fetchInto(cache: string, source: Source): Promise<void> {
  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(join(cache, 'fetching-'));
  try {
    const fetched = await source.fetch(scratch);
    const kept = join(cache, source.cacheKey);
    // Another process may have been fetching it too.
    if (!existsSync(kept)) renameSync(fetched, kept);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
