import { t } from '../../shared/text/translate';
import type { Services } from '../components/use-services';
import type { BrowserDisk } from './storage/browser-disk';
import { isSite } from './this-page';

/** Attends to what only happens in a browser, until the function that this gives is called. */
export function listenToBrowser(services: Services, disk: BrowserDisk): () => void {
  const { platform, ledger, challenges, speaker, notifier } = services;
  const listening = new AbortController();
  const on = (type: keyof WindowEventMap, listener: (event: Event) => unknown): void =>
    addEventListener(type, listener, { signal: listening.signal, capture: type !== 'focus' });

  for (const warning of disk.warnings) notifier.warn(t(warning));

  function followLink(): void {
    // Once it is followed, a reload must not lead away from wherever the player has gone.
    if (challenges.accept(location.hash)) history.replaceState(null, '', location.pathname);
  }
  followLink();
  on('hashchange', followLink);

  // Another tab may have won stars or begun a try meanwhile. A failure is told when it stops a write.
  on('focus', () =>
    platform.request('app:start').then(
      ({ entries }) => ledger.load(entries),
      () => undefined,
    ),
  );
  on('beforeunload', (event) => disk.holdsUnkept && event.preventDefault());

  // Safari starts sound only from within a key press or the end of a touch.
  for (const type of ['keydown', 'touchend', 'click'] as const) on(type, () => speaker.wake());

  if (isSite() && 'serviceWorker' in navigator) {
    // Without it the site still plays, for as long as there is a connection to open it.
    navigator.serviceWorker.register('service-worker.js').catch(() => undefined);
  }
  return () => listening.abort();
}
