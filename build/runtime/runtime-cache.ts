import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { makeFolder, moveFile } from '../../electron/storage/files/operations';
import { messageOf } from '../../shared/refusal';
import { say } from '../system/run';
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
    if (await fetchInto(cache, source)) return source;
  }
  throw new Error(
    'No Electron could be fetched. Check the network, or set ELECTRON_OVERRIDE_DIST_PATH to a ' +
      'folder that holds an unpacked Electron.',
  );
}

// The folder is renamed into place, so that a fetch cut short never passes for a whole one.
async function fetchInto(cache: string, source: Source): Promise<boolean> {
  makeFolder(cache);
  const scratch = mkdtempSync(join(cache, 'fetching-'));
  const fetched = await tryToFetch(source, scratch);
  if (fetched !== null) await keep(fetched, join(cache, source.cacheKey));
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  return fetched !== null;
}

async function tryToFetch(source: Source, scratch: string): Promise<string | null> {
  try {
    return await source.fetch(scratch);
  } catch (error) {
    say(`Could not get Electron from ${source.name}: ${messageOf(error)}`);
    return null;
  }
}

async function keep(fetched: string, kept: string): Promise<void> {
  try {
    await moveFile(fetched, kept);
  } catch (error) {
    // Another process may have been fetching it too.
    if (existsSync(kept)) return;
    throw new Error(
      `Electron was fetched, but could not be moved into place (${messageOf(error)}). ` +
        `A virus scanner may be reading it. Move ${fetched} to ${kept}, and try again.`,
      { cause: error },
    );
  }
}
