import { challengeKey } from '../../../shared/engine/history/challenge';
import type { FileHandle } from '../../../shared/store/file-handle';
import type { IntakeStep } from '../../../shared/store/tables/intake';
import type { Job } from '../../services/jobs';
import type { Platform } from '../../services/platform';

/** What became of some files that were handed in. */
export type IntakeReport = Omit<IntakeStep, 'share'>;

/** The report of no files. */
export function emptyReport(): IntakeReport {
  return { added: 0, known: 0, leftOut: [], challenges: [] };
}

/** Has the store rank files a slice at a time. The report grows as it goes, and so outlasts a failure. */
export async function handIn(
  platform: Platform,
  picked: readonly FileHandle[],
  report = emptyReport(),
  job?: Job,
): Promise<void> {
  // The store outlives a page that crashed, so a counter could name that page's work.
  const number = Math.random();
  while (!job?.signal.aborted) {
    const step = await platform.request('tables:add', picked, number);
    const known = new Set(report.challenges.map(challengeKey));
    report.added += step.added;
    report.known += step.known;
    report.leftOut.push(...step.leftOut);
    report.challenges.push(...step.challenges.filter((each) => !known.has(challengeKey(each))));
    if (step.share === null) return;
    job?.report(step.share);
  }
}
