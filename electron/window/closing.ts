import { app, dialog, powerMonitor, type BrowserWindow } from 'electron';
import { t } from '../../shared/text/translate';
import type { NoticeQueue } from './notice-queue';

// A page that hangs must not make the app impossible to quit.
const PAGE_TIMEOUT_MS = 5000;

/** Holds the window open until the page has handed over its round and every write is done. */
export class Closing {
  private closing = false;
  private mayAsk = true;
  private failure: string | null = null;
  private stopWaiting: (() => void) | null = null;

  constructor(
    private readonly window: BrowserWindow,
    private readonly notices: NoticeQueue,
    private readonly finishWrites: () => Promise<void>,
    platform: NodeJS.Platform = process.platform,
  ) {
    // At a shutdown, a logout or a signal, nobody may be there to answer a question.
    const unattended = (): void => void (this.mayAsk = false);
    // On macOS `before-quit` is no sign of that: Cmd+Q and the Dock's Quit send it too.
    if (platform === 'darwin') powerMonitor.on('shutdown', unattended);
    else app.on('before-quit', unattended);
    // Windows sends nothing else, and would end the process as soon as this returns.
    window.on('query-session-end', (event) => {
      event.preventDefault();
      unattended();
      window.close();
    });
    window.webContents.on('render-process-gone', () => this.pageIsDone());
    window.on('close', (event) => {
      event.preventDefault();
      if (!this.closing) void this.close();
    });
  }

  /** Whether the window is on its way out. */
  get isUnderWay(): boolean {
    return this.closing;
  }

  /** The page has saved all that it can. If that is not everything, `failure` says why. */
  pageIsDone(failure: string | null = null): void {
    this.failure = failure;
    this.stopWaiting?.();
  }

  private async close(): Promise<void> {
    this.closing = true;
    this.failure = null;
    if (this.notices.isOpen) await this.waitForPage();
    await this.finishWrites();
    if (await this.userWantsToStay()) {
      this.closing = false;
      return;
    }
    this.window.destroy();
    app.quit();
  }

  private waitForPage(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PAGE_TIMEOUT_MS);
      this.stopWaiting = () => {
        clearTimeout(timer);
        resolve();
      };
      this.notices.send('closing', null);
    });
  }

  private async userWantsToStay(): Promise<boolean> {
    if (this.failure === null || !this.mayAsk) return false;
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message: t('Some of your play or your work is not saved yet.'),
      detail: `${this.failure} ${t('If you go back, the app keeps trying to save it.')}`,
      buttons: [t('Go Back'), t('Quit Anyway')],
      defaultId: 0,
      cancelId: 0,
    });
    return response === 0;
  }
}
