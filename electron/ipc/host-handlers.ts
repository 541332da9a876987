import { clipboard, shell, type BrowserWindow } from 'electron';
import type { Handlers } from '../../shared/calls/call';
import type { HOST_CALLS, Startup } from '../../shared/calls/host-calls';
import { messageOf, Refusal } from '../../shared/refusal';
import { replayPath } from '../../shared/store/data-layout';
import { handleOf, shownName } from '../../shared/store/file-handle';
import type { Files } from '../../shared/store/files';
import { PLAYER_KINDS } from '../../shared/store/ledger/entry-kinds';
import { Ledger } from '../../shared/store/ledger/ledger';
import { LedgerFolder } from '../../shared/store/ledger/ledger-folder';
import type { SettingsFile } from '../../shared/store/settings/settings-file';
import { t } from '../../shared/text/translate';
import { installedLevelSets } from '../storage/installed-sets';
import type { Mounts } from '../storage/mounts';
import type { PendingVideos } from '../storage/pending-videos';
import type { Storage } from '../storage/storage';
import type { Closing } from '../window/closing';
import type { CrashRecovery } from '../window/crash-recovery';
import { FileDialogs } from '../window/file-dialogs';
import type { NativeMenu } from '../window/native-menu';
import type { NoticeQueue } from '../window/notice-queue';
import { keepAwake } from '../window/screensaver';
import type { ReplayPieces } from './replay-pieces';

/** The objects of the main process that answer the page. */
export interface MainServices {
  readonly window: BrowserWindow;
  readonly settings: SettingsFile;
  readonly files: Files;
  readonly storage: Storage;
  readonly mounts: Mounts;
  readonly pieces: ReplayPieces;
  readonly notices: NoticeQueue;
  readonly menu: NativeMenu;
  readonly videos: PendingVideos;
  readonly closing: Closing;
  readonly recovery: CrashRecovery;
}

/** Answers the calls that need the window, the dialogs or the system. */
export function createHostHandlers(services: MainServices): Handlers<typeof HOST_CALLS> {
  const { window, settings, storage, mounts, pieces, menu, closing, videos } = services;
  const dialogs = new FileDialogs(window, settings);
  window.webContents.on('render-process-gone', () => void videos.discardAll());

  return {
    'app:start': () => start(services),
    'app:listen': () => services.notices.open(),
    'app:close': (failure) => closing.pageIsDone(failure),
    'window:toggle-full-screen': () => window.setFullScreen(!window.isFullScreen()),
    'window:keep-awake': keepAwake,
    'menu:enable': (commands) => menu.enable(commands),
    'clipboard:write': (text) => clipboard.writeText(text),
    'settings:save': (household) => settings.save(household),
    'work:cancel': (job) => {
      storage.cancel(job);
      pieces.drop(job);
    },

    'dialog:open': async (wanted) => (await dialogs.pick(wanted)).map((path) => mounts.add(path)),
    'dialog:save': async (kind, name) => {
      const path = await dialogs.pickTarget(kind, name);
      return path === null ? null : mounts.add(path, 'write');
    },
    'file:remember': ({ token }) => settings.rememberFile(mounts.resolve(token)),
    'file:reveal': ({ token }) => shell.showItemInFolder(mounts.resolve(token)),
    'file:trash': async ({ token }) => {
      await storage.drained();
      await shell.trashItem(mounts.resolve(token)).catch(() => {
        throw new Refusal(
          t(
            '{file} could not be moved to the trash. Use Show in folder, and delete the file there.',
            { file: shownName(token) },
          ),
        );
      });
    },
    'levels:installed': () => installedLevelSets().map((path) => mounts.add(path)),

    'video:begin': ({ token }) => videos.begin(mounts.resolve(token, 'write')),
    'video:write': (video, bytes, position) => videos.write(video, bytes, position),
    'video:finish': (video) => videos.finish(video),
    'video:discard': (video) => videos.discard(video),

    'pieces:begin': (outline) => pieces.begin(outline),
    'pieces:send': (track, piece) => pieces.add(track, piece),
    'pieces:fetch': (job) => pieces.next(job),
  };
}

async function start({ settings, files, storage, recovery }: MainServices): Promise<Startup> {
  // An autosave that the crashed page sent may still be on its way to the disk.
  await storage.drained();
  const warnings = settings.warnings.splice(0);
  // These few small files are read here, so that the first screen waits for no storage thread.
  const ledger = await new LedgerFolder(files).read(PLAYER_KINDS).catch((error: unknown) => {
    warnings.push(messageOf(error));
    return Ledger.EMPTY;
  });
  const autosave = recovery.takeRound();
  return {
    household: settings.current.household,
    entries: ledger.entries(),
    platform: process.platform === 'darwin' ? 'mac' : 'other',
    warnings,
    recover: autosave === null ? null : handleOf(replayPath(autosave)),
  };
}
