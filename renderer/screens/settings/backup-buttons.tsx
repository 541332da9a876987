import { ArchiveRestore, Archive } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Restored } from '../../../shared/channels/housekeeping';
import type { FileHandle } from '../../../shared/ipc';
import { excerpt } from '../../../shared/text/wording';
import { useServices, type Services } from '../../components/use-services';
import { counted } from '../../ui/phrases';

/** Backs the whole data folder up to one file, and restores one. */
export function BackupButtons(): ReactNode {
  const services = useServices();
  const run = (purpose: 'save' | 'restore', work: typeof backUp): void =>
    void services.notifier.attempt(async () => {
      const file = await services.platform.request('backup:pick', purpose);
      await services.autosaves.done();
      if (file) await work(services, file);
    });
  return (
    <div className="row">
      <button onClick={() => run('save', backUp)}>
        <Archive />
        Back up…
      </button>
      <button onClick={() => run('restore', restore)}>
        <ArchiveRestore />
        Restore…
      </button>
    </div>
  );
}

async function backUp(services: Services, file: FileHandle): Promise<void> {
  const { platform, notifier } = services;
  const leftOut = await asJob(services, `Backing up to ${file.name}`, () =>
    platform.request('backup:save'),
  );
  if (!leftOut) return;
  notifier.tell({ kind: 'note', text: `Backed up to ${file.name}.` });
  if (leftOut.length === 0) return;
  const names = excerpt(leftOut.join(', '), 120);
  notifier.tell({ kind: 'problem', text: `Left out, as they are not replay files: ${names}` });
}

async function restore(services: Services, file: FileHandle): Promise<void> {
  const { platform, notifier, settings } = services;
  const restored = await asJob(services, `Restoring ${file.name}`, async (signal) => {
    settings.load(await platform.request('backup:admit', file));
    signal.throwIfAborted();
    return platform.request('backup:restore', file);
  });
  const text = restored
    ? `Restored ${file.name}. ${additions(restored)}`
    : 'Restoring was stopped. Restore the same file again to finish it.';
  notifier.tell({ kind: 'note', text });
}

function additions({ scores, replays, packs }: Restored): string {
  const added = Object.entries({ score: scores, replay: replays, 'level pack': packs })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun));
  return added.length === 0
    ? 'Its scores, replays and levels were all here already.'
    : `It added ${new Intl.ListFormat('en-GB').format(added)}.`;
}

function asJob<Result>(
  { jobs, platform }: Services,
  label: string,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  return jobs.run(label, ({ signal }) => {
    signal.addEventListener('abort', () => void platform.request('backup:cancel'));
    return work(signal);
  });
}
