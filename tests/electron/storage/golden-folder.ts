import { cpSync } from 'node:fs';
import { expect } from 'vitest';
import { restore } from '../../../shared/backup/restore';
import { FIRST_HOUSEHOLD } from '../../../shared/household';
import { migrate } from '../../../shared/migration/migrate';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { golden, householdOn } from '../../shared/migration/data-folder';
import { storeAt } from '../store-at';

/** The store on a copy of a golden data folder. */
export function copyOf(name) {
  const home = scratchFolder();
  cpSync(golden(name), home, { recursive: true });
  return storeAt(home);
}

/** The same after a launch, which has nothing to warn of. */
export async function launchedOn(name) {
  const store = copyOf(name);
  expect(await migrate(store)).toEqual([]);
  return { store, household: await householdOn(store.files.disk) };
}

/** A new installation that a backup was restored into, with nothing to warn of. */
export async function restoredFrom(path) {
  const store = storeAt();
  const { players, warnings } = await restore(store, FIRST_HOUSEHOLD, store.mounts.add(path).token);
  expect(warnings).toEqual([]);
  return { store, household: { players } };
}
