import { Archive, ArchiveRestore } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Restored } from '../../../shared/backup/restore';
import { dayOf } from '../../../shared/challenges/daily';
import { toHousehold } from '../../../shared/household';
import { t } from '../../../shared/text/translate';
import { excerpt } from '../../../shared/text/wording';
import { useServices, type Services } from '../../components/use-services';
import { withReads } from '../../session/starting/read-round';

const NAMES_LIMIT = 120;

/** Backs the whole data folder up to one file, and restores one. */
export function BackupButtons(): ReactNode {
  const services = useServices();
  return (
    <div className="row">
      <button onClick={() => void backUp(services)}>
        <Archive />
        {t('Back up…')}
      </button>
      <button onClick={() => void services.notifier.attempt(() => restore(services))}>
        <ArchiveRestore />
        {t('Restore…')}
      </button>
    </div>
  );
}

/** Asks where to save a backup, and writes it. */
export function backUp(services: Services): Promise<void> {
  const { platform, notifier, settings, saver } = services;
  return saver.save('backup', `Rewind Arcade ${dayOf(new Date())}`, async (file) => {
    const leftOut = await asJob(services, t('Backing up to {file}', { file: file.name }), (job) =>
      platform.request('backup:save', file, settings.household.getState(), job),
    );
    if (!leftOut) return 'cancelled';
    const names = excerpt(leftOut.join(', '), NAMES_LIMIT);
    const text = t('These files are not replays, so they were left out: {names}', { names });
    return leftOut.length > 0 ? notifier.warn(text) : undefined;
  });
}

async function restore(services: Services): Promise<void> {
  const { platform, notifier, settings, ledger } = services;
  const [file] = await platform.request('dialog:open', 'backup');
  if (!file) return;
  const restored = await asJob(services, t('Restoring {file}', { file: file.name }), (job) =>
    platform.request('backup:restore', file, settings.household.getState(), job),
  );
  if (!restored) {
    return notifier.note(t('Restoring was stopped. Restore the same file again to finish it.'));
  }
  settings.save(toHousehold(restored.players, settings.playerId));
  ledger.load(restored.entries);
  notifier.note(summaryOf(restored, file.name));
  if (restored.warnings.length > 0) notifier.warn(restored.warnings.join(' '));
}

function summaryOf({ added }: Restored, file: string): string {
  return added.scores + added.replays + added.packs === 0
    ? t('Restored {file}. Its scores, replays and levels were all here already.', { file })
    : t(
        'Restored {file}. It added {scores, plural, one {# score} other {# scores}}, {replays, plural, one {# replay} other {# replays}} and {packs, plural, one {# pack} other {# packs}}.',
        { file, ...added },
      );
}

// What is still unsaved is written first, so that the work sees it.
function asJob<Result>(
  { jobs, platform, outbox }: Services,
  label: string,
  work: (job: number) => Promise<Result>,
): Promise<Result | undefined> {
  return jobs.run(label, async ({ signal }) => {
    await outbox.flush();
    signal.throwIfAborted();
    return withReads(platform, signal, work);
  });
}
