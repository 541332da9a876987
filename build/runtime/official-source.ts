import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { downloadArtifact, ElectronDownloadCacheMode } from '@electron/get';
import * as v from 'valibot';
import { requirePrograms } from '../system/packages';
import { run } from '../system/run';
import type { Source } from './source';

// Counted from the last byte received, so that a slow line still gets there.
const PATIENCE_MS = 15_000;

/** A release of Electron, with the SHA-256 of each of its archives by file name. */
interface Release {
  readonly version: string;
  readonly checksums: Record<string, string>;
}

/** The release that the installed `electron` package stands for. */
export function installedRelease(): Release {
  const load = createRequire(import.meta.url);
  return {
    version: v.parse(v.object({ version: v.string() }), load('electron/package.json')).version,
    checksums: v.parse(v.record(v.string(), v.string()), load('electron/checksums.json')),
  };
}

/** Electron's own download, or the mirror in `ELECTRON_MIRROR`. */
export function officialSource(release: Release, patienceMs = PATIENCE_MS): Source {
  return {
    name: 'the official download',
    cacheKey: `official-${release.version}-${process.platform}-${process.arch}`,
    async fetch(scratch) {
      requirePrograms(['unzip']);
      const archive = await download(release, scratch, patienceMs);
      const folder = join(scratch, 'electron');
      unzip(archive, folder);
      return folder;
    },
  };
}

async function download(release: Release, scratch: string, patienceMs: number): Promise<string> {
  const stall = new AbortController();
  const timer = setTimeout(() => stall.abort(new Error('The server does not answer.')), patienceMs);
  try {
    return await downloadArtifact({
      ...release,
      artifactName: 'electron',
      tempDirectory: scratch,
      cacheMode: ElectronDownloadCacheMode.Bypass,
      downloadOptions: { signal: stall.signal, getProgressCallback: () => timer.refresh() },
    });
  } finally {
    clearTimeout(timer);
  }
}

function unzip(archive: string, folder: string): void {
  mkdirSync(folder);
  if (process.platform === 'win32') {
    // Windows's own tar reads zip files. The one that Git puts on the path does not.
    const tar = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'tar.exe');
    run(tar, ['-xf', archive, '-C', folder]);
  } else {
    run('unzip', ['-q', archive, '-d', folder]);
  }
}
