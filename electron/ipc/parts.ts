import type { BrowserWindow } from 'electron';
import type { SettingsFile } from '../storage/settings/settings-file';
import type { Storage } from '../storage/storage';
import type { Closing } from '../window/closing';
import type { CrashRecovery } from '../window/crash-recovery';
import type { FileDialogs } from '../window/file-dialogs';
import type { NativeMenu } from '../window/native-menu';
import type { FileHandles } from './file-handles';
import type { NoticeQueue } from './notice-queue';
import type { ReplayPieces } from './replay-pieces';

/** The parts of the main process that answer the page. */
export interface Parts {
  readonly window: BrowserWindow;
  readonly settings: SettingsFile;
  readonly storage: Storage;
  readonly files: FileHandles;
  readonly pieces: ReplayPieces;
  readonly notices: NoticeQueue;
  readonly dialogs: FileDialogs;
  readonly menu: NativeMenu;
  readonly closing: Closing;
  readonly recovery: CrashRecovery;
}
