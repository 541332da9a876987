import { messageOf } from '../refusal';
import { isInLibrary, replayPath, SETTINGS_FILE } from '../store/data-layout';
import type { Disk } from '../store/disk';
import { sameBytes, type Files } from '../store/files';
import { isEntry } from '../store/ledger/entry';
import { SettingsFile } from '../store/settings/settings-file';
import type { Store } from '../store/store';
import { t } from '../text/translate';
import { OLD_FOLDERS, RETIRED_FOLDER } from './old-layout';
import { hasOldProgress, withoutOldProgress } from './old-progress';
import { planMigration } from './plan-migration';

/**
 * Brings a data folder of release 1 or 2 up to date, and gives what the player should be told. It
 * can be stopped at any point and run again: each step can be repeated, and nothing old is removed
 * until all that is new has been written.
 */
export async function migrate(store: Store): Promise<string[]> {
  try {
    return await carryOut(store);
  } catch (error) {
    return [
      t(
        'Your progress from the earlier version could not be brought over. {cause} Nothing is lost, and the app tries again when it next starts.',
        { cause: messageOf(error) },
      ),
    ];
  }
}

async function carryOut(store: Store): Promise<string[]> {
  const { files, replays, ledger } = store;
  const settings = await SettingsFile.open(files);
  await settings.drained();
  const { household } = settings.current;
  const { entries, moves, amendments, retired, warnings } = await planMigration(store, household);

  const rewritten = [...amendments.keys(), ...(hasOldProgress(household) ? [SETTINGS_FILE] : [])];
  for (const path of [...retired, ...rewritten]) await keepCopy(files, path);
  for (const [path, name] of moves) await replays.copy(path, replayPath(name));
  for (const [path, amendment] of amendments)
    await replays.write(path, { ...(await replays.read(path)), ...amendment });
  await ledger.merge(entries.filter(isEntry));
  // These go first, as nothing would show that they were left over.
  for (const path of [...retired].filter(isInLibrary)) await files.disk.remove(path);
  if (hasOldProgress(household)) await settings.save(withoutOldProgress(household));

  for (const path of [...moves.keys(), ...retired]) await files.disk.remove(path);
  for (const folder of OLD_FOLDERS) await removeEmpty(files.disk, folder);
  const whereabouts = t('The old file is in the folder {folder}.', { folder: RETIRED_FOLDER });
  return warnings.map((warning) => `${warning} ${whereabouts}`);
}

async function keepCopy(files: Files, path: string): Promise<void> {
  const [bytes, copy] = [await files.disk.read(path), `${RETIRED_FOLDER}/${path}`];
  const held = await files.readIfPresent(copy, Infinity);
  if (!held) await files.disk.write(copy, bytes);
  else if (!sameBytes(held, bytes)) await files.keepOriginal(copy, bytes);
}

async function removeEmpty(disk: Disk, folder: string): Promise<void> {
  for (const { name, kind } of await disk.list(folder))
    if (kind === 'folder') await removeEmpty(disk, `${folder}/${name}`);
  if ((await disk.list(folder)).length === 0) await disk.remove(folder);
}
