import type { Handlers } from '../../shared/calls/call';
import { FILE_TYPES } from '../../shared/calls/file-kinds';
import type { HOST_CALLS } from '../../shared/calls/host-calls';
import { Refusal } from '../../shared/refusal';
import { PLAYER_KINDS } from '../../shared/store/ledger/entry-kinds';
import { SettingsFile } from '../../shared/store/settings/settings-file';
import type { Store } from '../../shared/store/store';
import { toFileName } from '../../shared/text/file-name';
import { t } from '../../shared/text/translate';
import { pickFiles } from './file-pickers';
import type { BrowserDisk } from './storage/browser-disk';

// What only the desktop has: a second process, folders, and video.
type DesktopCall = `pieces:${string}` | `video:${string}` | 'file:reveal';

const nothing = (): void => undefined;

/** Answers the calls that each platform answers in its own way. */
export function createBrowserHandlers(
  disk: BrowserDisk,
  store: Store,
): Handlers<Omit<typeof HOST_CALLS, DesktopCall | 'work:cancel'>> {
  let opened: Promise<SettingsFile> | undefined;
  const settingsFile = (): Promise<SettingsFile> => (opened ??= SettingsFile.open(store.files));
  let awake: Promise<WakeLockSentinel | null> | undefined;

  return {
    'app:start': () =>
      disk.inTurn(async () => {
        const settings = await settingsFile();
        return {
          household: settings.current.household,
          entries: (await store.ledger.read(PLAYER_KINDS)).entries(PLAYER_KINDS),
          platform: navigator.userAgent.includes('Mac OS') ? 'mac' : 'other',
          warnings: settings.warnings,
          recover: null,
        };
      }),
    'settings:save': (household) => disk.inTurn(async () => (await settingsFile()).save(household)),
    'window:toggle-full-screen': () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen(),
    'window:keep-awake': (wanted) => {
      void awake?.then((lock) => lock?.release());
      const isPossible = wanted && 'wakeLock' in navigator;
      awake = isPossible ? navigator.wakeLock.request().catch(() => null) : undefined;
    },
    'clipboard:write': async (text) => {
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        throw new Refusal(
          t('This browser does not let the page copy. Copy this yourself: {text}', { text }),
        );
      }
    },
    'dialog:open': async (wanted) => disk.outside.add(await pickFiles(wanted)),
    'dialog:save': (kind, name) =>
      disk.outside.target(toFileName(name, FILE_TYPES[kind].extensions[0])),
    'file:trash': ({ token }) => disk.inTurn(() => store.replays.remove(token)),
    'levels:installed': () => [],
    'app:listen': nothing,
    'app:close': nothing,
    'menu:enable': nothing,
    'file:remember': nothing,
  };
}
