import type { Contender } from '../../../shared/challenges/standings';
import { challengeKey, type Challenge } from '../../../shared/engine/history/challenge';
import { playerNamed, type Household } from '../../../shared/household';
import type { FileHandle } from '../../../shared/store/file-handle';
import type { Entry } from '../../../shared/store/ledger/entry';
import type { IntakeStep } from '../../../shared/store/tables/intake';
import { isUnnamed } from '../../../shared/text/player-name';
import type { BaseServices } from '../../services/base-services';
import type { Job } from '../../services/jobs';

/** What became of some files that were handed in. */
export type IntakeReport = Omit<IntakeStep, 'share'>;

/** The report of no files. */
export function emptyReport(): IntakeReport {
  return { added: 0, known: 0, leftOut: [], warnings: [], challenges: [] };
}

/** Has the store rank files a slice at a time. The report grows as it goes, and so outlasts a failure. */
export async function handIn(
  { platform, ledger, settings }: Pick<BaseServices, 'platform' | 'ledger' | 'settings'>,
  picked: readonly FileHandle[],
  report: IntakeReport,
  job?: Job,
): Promise<void> {
  // The store outlives a page that crashed, so a counter could name that page's work.
  const number = Math.random();
  while (!job?.signal.aborted) {
    const { share, ...sofar } = await platform.request('tables:add', picked, number);
    Object.assign(report, sofar);
    if (share === null) break;
    job?.report(share);
  }
  await platform.request('challenges:set-listed', report.challenges, true);
  // A try that a player here made somewhere else is used up here too.
  const tables = await platform.request('tables:read', report.challenges);
  const household = settings.household.getState();
  ledger.merge(report.challenges.flatMap((each, at) => triesOn(each, tables[at] ?? [], household)));
}

/** The tries that a table shows the installation's players to have made, going by their names. */
function triesOn(challenge: Challenge, rows: readonly Contender[], household: Household): Entry[] {
  const changed = new Date().toISOString();
  return rows.flatMap(({ player: name, attempt: count, program }): Entry[] => {
    const player = !program && !isUnnamed(name) && playerNamed(household, name);
    if (!player || count === null) return [];
    const value = { challenge, count, onTheDay: false, changed };
    return [{ kind: 'tries', player, subject: challengeKey(challenge), value }];
  });
}
