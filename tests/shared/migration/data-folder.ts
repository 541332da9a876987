import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { decodeText } from '../../../electron/storage/files/decode-text';
import { filesBelow } from '../../../shared/store/disk';
import { Files } from '../../../shared/store/files';
import { MemoryDisk } from '../../../shared/store/memory-disk';
import { SettingsFile } from '../../../shared/store/settings/settings-file';
import { Store } from '../../../shared/store/store';

export const golden = (name) => join(import.meta.dirname, '../../fixtures/golden', name);

/** The bytes of every file in a real folder, by path. */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path)]),
  );
}

/** A store as the app has it after a launch. */
export const storeOn = (disk) => new Store(new Files(disk, decodeText));

/** A disk in memory with these files. */
export async function diskWith(files = {}) {
  const disk = new MemoryDisk();
  for (const [path, content] of Object.entries(files)) await disk.write(path, content);
  return disk;
}

/** The text of every file on a disk, by path. */
export async function textsOn(disk) {
  const texts = {};
  for (const { name, kind } of await disk.list('')) {
    for (const { path } of kind === 'folder' ? await filesBelow(disk, name) : [{ path: name }])
      texts[path] = Buffer.from(await disk.read(path)).toString();
  }
  return texts;
}

/** The players in a disk's settings. */
export async function householdOn(disk) {
  const settings = await SettingsFile.open(new Files(disk, decodeText));
  await settings.drained();
  return settings.current.household;
}

/** The values of a player's entries of one kind, by subject. */
export async function entriesOf(store, kind, player = 'first') {
  const entries = (await store.ledger.read()).all(kind).filter((entry) => entry.player === player);
  return Object.fromEntries(entries.map(({ subject, value }) => [subject, value]));
}
