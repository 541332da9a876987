import type { LibraryEntry } from '../../shared/store/replays/replay-library';
import type { Services } from '../components/use-services';

/** Every round in the library, with those that were still waiting to be saved. */
export async function loadLibrary({
  platform,
  outbox,
}: Services): Promise<readonly LibraryEntry[]> {
  await outbox.flush();
  return platform.request('library:list');
}

/** The rounds that whoever is playing can continue, newest first. A failure is told, and gives none. */
export async function loadUnfinished(services: Services): Promise<readonly LibraryEntry[]> {
  const { platform, notifier, outbox, settings } = services;
  await outbox.flush();
  return (
    (await notifier.attempt(() => platform.request('library:unfinished', settings.playerId))) ?? []
  );
}
