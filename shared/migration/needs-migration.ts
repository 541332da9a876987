import type { Household } from '../household';
import { LEDGER_FOLDER, REPLAYS_FOLDER } from '../store/data-layout';
import type { Disk } from '../store/disk';
import { AUTOSAVE_NAME, OLD_FOLDERS, PARKED_FILE } from './old-layout';
import { hasOldProgress } from './old-progress';

/**
 * Whether a disk holds anything in the ways of release 1 or 2. No mark says that a folder is done,
 * so old files that are copied into it later are found too.
 */
export async function needsMigration(disk: Disk, household: Household): Promise<boolean> {
  if (hasOldProgress(household)) return true;
  const names = (await disk.list('')).map(({ name }) => name);
  if ([PARKED_FILE, ...OLD_FOLDERS].some((old) => names.includes(old))) return true;
  // Only its autosaves give away a folder of release 1's that has lost its settings.
  if (names.includes(LEDGER_FOLDER) || !names.includes(REPLAYS_FOLDER)) return false;
  return (await disk.list(REPLAYS_FOLDER)).some(({ name }) => AUTOSAVE_NAME.test(name));
}
