import { writeZip, type NewZipEntry } from '../archive/write-zip';
import type { Household } from '../household';
import { isInLibrary, SETTINGS_FILE } from '../store/data-layout';
import { filesBelow, type Disk } from '../store/disk';
import { shownName } from '../store/file-handle';
import { FIRST_SETTINGS, formatSettings } from '../store/settings/stored-settings';
import {
  checkLimits,
  sha256Of,
  FOLDERS,
  FORMAT,
  isBackedUp,
  MANIFEST,
  SINGLE_FILES,
  sizeLimitOf,
} from './contents';

/**
 * Writes a backup of a data folder to `target`, a file at a time. Gives the names of the user's own
 * files in the library that it has no place for.
 */
export async function backUp(disk: Disk, household: Household, target: string): Promise<string[]> {
  const singles = (await disk.list('')).filter(
    ({ name, kind }) => kind !== 'other' && SINGLE_FILES.includes(name),
  );
  const folders = await Promise.all(FOLDERS.map((folder) => filesBelow(disk, folder)));
  const found = [...singles.map((info) => ({ ...info, path: info.name })), ...folders.flat()];
  const belongs = ({ path, size }: (typeof found)[number]): boolean =>
    isBackedUp(path) && !(isInLibrary(path) && size > sizeLimitOf(path));
  // They are restored in this order, so that the round played last is still the one to continue.
  const files = found.filter(belongs).sort((a, b) => a.changed - b.changed);
  checkLimits(files);

  // This computer's window and paths are left out.
  const settings = new TextEncoder().encode(formatSettings({ ...FIRST_SETTINGS, household }));
  async function* contents(): AsyncIterable<NewZipEntry> {
    yield { path: SETTINGS_FILE, bytes: settings };
    for (const { path } of files) yield { path, bytes: await disk.read(path) };
  }
  await disk.write(target, writeZip(withManifest(contents())));
  return found
    .filter((file) => isInLibrary(file.path) && !file.name.startsWith('.') && !belongs(file))
    .map(({ path }) => shownName(path));
}

async function* withManifest(entries: AsyncIterable<NewZipEntry>): AsyncIterable<NewZipEntry> {
  const files: Record<string, string> = {};
  for await (const entry of entries) {
    files[entry.path] = await sha256Of(entry.bytes);
    yield entry;
  }
  const manifest = JSON.stringify({ format: FORMAT, files }, null, 2);
  yield { path: MANIFEST, bytes: new TextEncoder().encode(manifest) };
}
