import { needsMigration } from '../../shared/migration/needs-migration';
import { messageOf } from '../../shared/refusal';
import type { Files } from '../../shared/store/files';
import { SettingsFile } from '../../shared/store/settings/settings-file';
import type { Storage } from './storage';

/** Opens the settings at launch. A folder of an earlier release is migrated first, on a storage thread. */
export async function openSettings(files: Files, storage: Storage): Promise<SettingsFile> {
  const found = await SettingsFile.open(files);
  // A folder that cannot be listed is reported by whatever reads from it next.
  if (!(await needsMigration(files.disk, found.current.household).catch(() => false))) return found;
  await found.drained();
  const told = await storage.migrate().catch((error: unknown) => [messageOf(error)]);
  const settings = await SettingsFile.open(files);
  const warnings = new Set([...found.warnings, ...told, ...settings.warnings.splice(0)]);
  settings.warnings.push(...warnings);
  return settings;
}
