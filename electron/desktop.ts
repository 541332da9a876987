import { join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { settingsOf } from '../shared/household';
import { loadCatalogue } from '../shared/locales/catalogues';
import { bestLanguage, type Language } from '../shared/text/languages';
import { currentCatalogue, setCatalogue, t } from '../shared/text/translate';
import { answerCalls } from './ipc/answer-calls';
import type { MainServices } from './ipc/host-handlers';
import { ReplayPieces } from './ipc/replay-pieces';
import { servePage } from './ipc/serve-page';
import { WIRE } from './ipc/wire';
import { filesAt } from './storage/file-disk';
import { Mounts } from './storage/mounts';
import { openSettings } from './storage/open-settings';
import { PendingVideos } from './storage/pending-videos';
import { Storage } from './storage/storage';
import { Closing } from './window/closing';
import { CrashRecovery } from './window/crash-recovery';
import { createWindow, loadPage, watchPlace } from './window/create-window';
import { NativeMenu } from './window/native-menu';
import { NoticeQueue } from './window/notice-queue';
import { keepAwake } from './window/screensaver';

/** The running app: one window, and the parts of the main process that serve it. */
export class Desktop {
  private readonly recovery = new CrashRecovery();
  private readonly notices = new NoticeQueue((notice, payload) => {
    if (!this.window.isDestroyed()) this.window.webContents.send(WIRE.notice, notice, payload);
  });
  private readonly window: BrowserWindow;
  private readonly closing: Closing;

  /** Opens the window. `outFolder` holds the built app. Call it after `ready`. */
  static async open(outFolder: string, dataFolder: string): Promise<Desktop> {
    const mounts = new Mounts(dataFolder);
    const files = filesAt(mounts);
    const storage = new Storage(join(outFolder, 'main', 'worker.cjs'), mounts, files.disk);
    // What is said of the settings file is said in the system's language.
    await speak(null);
    const settings = await openSettings(files, storage);
    await speak(settingsOf(settings.current.household).language);
    return new Desktop(outFolder, mounts, { files, storage, settings });
  }

  private constructor(
    outFolder: string,
    private readonly mounts: Mounts,
    data: Pick<MainServices, 'files' | 'storage' | 'settings'>,
  ) {
    const { notices, recovery } = this;
    const { storage, settings } = data;
    const menu = new NativeMenu({
      command: (id) => notices.send('command', id),
      open: (path) => this.open(path),
      opened: () => notices.send('menu-opened', null),
      clearRecent: () => settings.remember({ recentFiles: [] }),
      quit: () => this.window.close(),
    });
    const showMenu = (): void => {
      const { household, recentFiles } = settings.current;
      menu.show({ keys: settingsOf(household).keys, recentFiles });
    };
    settings.onChange = () =>
      void speak(settingsOf(settings.current.household).language).then(showMenu);
    showMenu();

    const window = (this.window = createWindow(outFolder, settings.current.window));
    const rememberPlace = watchPlace(window, (state) => settings.remember({ window: state }));

    const videos = new PendingVideos();
    const closing = (this.closing = new Closing(window, notices, async () => {
      rememberPlace();
      await videos.discardAll();
      await storage.drained();
      await settings.drained();
    }));

    const pieces = new ReplayPieces();
    const services = { ...data, window, mounts, pieces, notices, menu, videos, closing, recovery };
    servePage(window.webContents, answerCalls(services), (paths) => this.drop(paths));
    window.webContents.on('did-navigate', () => notices.hold());
    window.webContents.on('render-process-gone', () => this.recover());
  }

  /** Brings the window to the front, and has the page open a file if there is one. */
  open(path: string | null): void {
    if (this.window.isDestroyed()) return;
    if (path !== null) this.notices.send('open', this.mounts.add(path));
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  private drop(paths: readonly string[]): void {
    const files = paths.map((path) => this.mounts.add(path));
    this.notices.send('drop', files);
    this.open(null);
  }

  private recover(): void {
    keepAwake(false);
    this.notices.hold();
    if (this.closing.isUnderWay) return;
    const remedy = this.recovery.crashed(Date.now());
    if (remedy === 'give-up') {
      dialog.showErrorBox(t('Rewind Arcade keeps crashing'), t('Your rounds and scores are safe.'));
      app.quit();
      return;
    }
    if (remedy === 'reload-without-round') {
      this.notices.send(
        'warning',
        t('The window crashed again, so your round was not opened again.'),
      );
    }
    // Chromium is still clearing up the dead process while this event runs.
    setImmediate(() => loadPage(this.window));
  }
}

/** Has the main process word its menus, dialogs and messages in a language, or with null in the system's. */
async function speak(chosen: Language | null): Promise<void> {
  const language = chosen ?? bestLanguage([app.getLocale()]);
  if (language !== currentCatalogue().language) setCatalogue(await loadCatalogue(language));
}
