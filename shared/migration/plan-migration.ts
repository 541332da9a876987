import { challengeOf } from '../engine/history/challenge';
import type { Household } from '../household';
import { SIZE_LIMIT_BYTES } from '../replay/limits';
import type { Replay } from '../replay/replay';
import { filesBelow } from '../store/disk';
import { subjectKey, type Entry } from '../store/ledger/entry';
import { replayName } from '../store/replays/replay-names';
import type { Store } from '../store/store';
import { rowOf } from '../store/tables/table-rows';
import { printable } from '../text/printable';
import { t } from '../text/translate';
import { planAutosaves } from './old-autosaves';
import {
  LEVEL_BESTS_PATH,
  OLD_FOLDERS,
  PARKED_FILE,
  RECORD_PATH,
  RETIRED_FOLDER,
  TABLE_ROW_PATH,
  TRIES_FILE,
} from './old-layout';
import { planLevelBests, planProgress } from './old-progress';
import { planTries } from './old-tries';
import { Plan } from './plan';

/** Reads what release 1 or 2 stored on a store's disk, whether that is a data folder or a backup. */
export async function planMigration(store: Store, household: Household): Promise<Plan> {
  const { files } = store;
  const plan = new Plan();
  planProgress(plan, household);

  const present = await files.readIfPresent(PARKED_FILE, SIZE_LIMIT_BYTES);
  if (present) plan.retired.add(PARKED_FILE);
  // A migration that was cut short may have moved it already.
  const parked =
    present ?? (await files.readIfPresent(`${RETIRED_FOLDER}/${PARKED_FILE}`, SIZE_LIMIT_BYTES));
  await planAutosaves(plan, store, parked && new TextDecoder().decode(parked));

  for (const folder of OLD_FOLDERS) {
    for (const { path } of await filesBelow(files.disk, folder)) {
      await planFile(plan, store, path);
      if (!plan.moves.has(path)) plan.retired.add(path);
    }
  }
  return plan;
}

async function planFile(plan: Plan, { files, replays }: Store, path: string): Promise<void> {
  const read = (): Promise<Uint8Array> => files.read(path, SIZE_LIMIT_BYTES);
  if (path === TRIES_FILE) return planTries(plan, await read(), files.decodeText);
  const [, player] = LEVEL_BESTS_PATH.exec(path) ?? [];
  if (player) return planLevelBests(plan, path, player, files.decodeText(await read()).text);
  if (!RECORD_PATH.test(path) && !TABLE_ROW_PATH.test(path)) return;

  const round = await replays.read(path).catch(() => null);
  if (!round)
    return void plan.warnings.push(
      t('{file} is damaged, and was left out.', { file: printable(path) }),
    );
  const file = replayName(round, path);
  plan.moves.set(path, file);
  const entry = recordAt(path, round, file) ?? tableRowAt(path, round, file);
  if (entry) plan.entries.push(entry);
}

function recordAt(path: string, { definition }: Replay, file: string): Entry | null {
  const [, player, stem, best] = RECORD_PATH.exec(path) ?? [];
  if (!player || !stem) return null;
  const { game, mode, rules } = definition.id;
  const subject = subjectKey(definition.id, stem.slice(`${game}-${mode}-${rules}-`.length));
  return { kind: 'records', player, subject, value: { best: Number(best), file } };
}

// A round that was taken off its table gets no row, and stays in Replays as it would today.
function tableRowAt(path: string, round: Replay, file: string): Entry | null {
  const [, owner = null, source = '', off] = TABLE_ROW_PATH.exec(path) ?? [];
  if (off || !round.challenge) return null;
  const challenge = challengeOf(round.definition.id, round.challenge);
  return rowOf(challenge, { ...round, owner }, file, printable(source));
}
