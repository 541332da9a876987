import type { LibraryEntry } from '../../shared/ipc';
import type { Services } from '../components/use-services';

/** The rounds that whoever is playing can continue, newest first. A failure is told, and gives none. */
export async function loadUnfinished(services: Services): Promise<readonly LibraryEntry[]> {
  const { platform, notifier, autosaves, settings } = services;
  await autosaves.done();
  const everyones = await notifier.attempt(() => platform.request('library:unfinished'));
  return everyones?.filter(({ owner }) => owner === settings.playerId) ?? [];
}
