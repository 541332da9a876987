import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Refusal } from '../../shared/refusal';
import type { Roster } from '../../shared/roster';
import { PARKED_FILE, REPLAYS_FOLDER, SETTINGS_FILE } from '../storage/files/data-layout';
import { listFolder } from '../storage/files/disk';
import { explain } from '../storage/files/file-errors';
import { readFileWithin } from '../storage/files/read-file';
import type { ParkedRounds } from '../storage/replays/parked-rounds';
import { FIRST_SETTINGS, formatSettings } from '../storage/settings/stored-settings';
import { Allowance, BACKUP_LIMIT_BYTES, packArchive } from './archive';
import { FOLDERS, isBackedUp, SINGLE_FILES } from './layout';
import { toBackup } from './read-backup';

/** A backup's bytes, and the names of the user's own files in the library that it has no place for. */
export interface MadeBackup {
  readonly archive: Uint8Array;
  readonly leftOut: readonly string[];
}

/** Packs a data folder. Its settings go in without this computer's window and paths. */
export function makeBackup(dataFolder: string, roster: Roster, parked: ParkedRounds): MadeBackup {
  const paths = [...SINGLE_FILES, ...FOLDERS.flatMap((folder) => pathsIn(dataFolder, folder))];
  const allowance = new Allowance();
  const found = paths.filter(isBackedUp).flatMap((path) => {
    const stats = statSync(join(dataFolder, path), { throwIfNoEntry: false });
    if (stats?.isFile()) allowance.spend(stats.size);
    return stats?.isFile() ? [{ path, changed: stats.mtimeMs }] : [];
  });
  // They are restored in this order, so that the round played last is still the one to continue.
  found.sort((a, b) => a.changed - b.changed);
  const files = new Map(
    found.map(({ path }) => [path, readFileWithin(join(dataFolder, path), BACKUP_LIMIT_BYTES)]),
  );
  files.set(SETTINGS_FILE, Buffer.from(formatSettings({ ...FIRST_SETTINGS, roster })));
  files.set(PARKED_FILE, Buffer.from(parked.text()));

  try {
    toBackup(files);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`No backup was made, as it could not be restored: ${error.message}`);
  }
  const leftOut = paths
    .filter((path) => posix.dirname(path) === REPLAYS_FOLDER && !files.has(path))
    .map((path) => posix.basename(path));
  return { archive: packArchive(files), leftOut };
}

/** What is in a folder, and in the folders directly in it. */
function pathsIn(dataFolder: string, folder: string, depth = 2): string[] {
  try {
    return listFolder(join(dataFolder, folder))
      .filter((name) => !name.startsWith('.'))
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => {
        const stats = depth > 1 && statSync(join(dataFolder, path), { throwIfNoEntry: false });
        return stats && stats.isDirectory()
          ? [path, ...pathsIn(dataFolder, path, depth - 1)]
          : path;
      });
  } catch (error) {
    throw explain(error, join(dataFolder, folder), 'read');
  }
}
