import { needsMigration } from '../migration/needs-migration';
import { withoutOldProgress } from '../migration/old-progress';
import { Plan } from '../migration/plan';
import { planMigration } from '../migration/plan-migration';
import { Refusal } from '../refusal';
import { SETTINGS_FILE } from '../store/data-layout';
import { sourceAt } from '../store/disk';
import { Files } from '../store/files';
import { parseSettings } from '../store/settings/stored-settings';
import { Store } from '../store/store';
import { t } from '../text/translate';
import { BackupDisk } from './backup-disk';
import type { Installation } from './match-players';

/** A backup that has been checked from end to end. */
export interface Backup extends Installation {
  /** What it holds. It can only be read. */
  readonly store: Store;
  /** What migrating it would do, which is nothing unless it holds data of release 2. */
  readonly plan: Plan;
}

/** Opens the backup at a path, or refuses it with the cause. */
export async function readBackup({ disk, decodeText }: Files, path: string): Promise<Backup> {
  const backup = await BackupDisk.open(await sourceAt(disk, path));
  const store = new Store(new Files(backup, decodeText));
  const { stored, damaged } = await settingsIn(backup);
  const { household } = stored;
  const isOld = await needsMigration(backup, household);
  const plan = isOld ? await planMigration(store, household) : new Plan();
  plan.lose(SETTINGS_FILE, damaged);
  const key = await store.replays.key.read();
  return { store, plan, key, household: withoutOldProgress(household) };
}

async function settingsIn(backup: BackupDisk): Promise<ReturnType<typeof parseSettings>> {
  try {
    return parseSettings(new TextDecoder().decode(await backup.read(SETTINGS_FILE)));
  } catch {
    throw new Refusal(t('It is damaged: {file} cannot be read.', { file: SETTINGS_FILE }));
  }
}
