import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { PACK_EXTENSION } from '../../shared/levels/pack-extension';
import type { SettingsFile } from '../storage/settings/settings-file';
import { withExtension } from './file-names';

const FILE_TYPES = {
  replay: { name: 'Replays', extensions: ['rewind', 'xml'] },
  backup: { name: 'Backups', extensions: ['rewindbackup'] },
  csv: { name: 'CSV tables', extensions: ['csv'] },
  pack: { name: 'Packs of levels', extensions: [PACK_EXTENSION] },
  page: { name: 'Web pages', extensions: ['html', 'htm'] },
  png: { name: 'PNG pictures', extensions: ['png'] },
  mp4: { name: 'MP4 videos', extensions: ['mp4'] },
  webm: { name: 'WebM videos', extensions: ['webm'] },
} satisfies Record<string, { name: string; extensions: [string, ...string[]] }>;

/** A kind of file that the app saves. */
export type FileKind = keyof typeof FILE_TYPES;

const ALL_FILES = { name: 'All files', extensions: ['*'] };

const ROUNDS = {
  name: 'Replays and their web pages',
  extensions: [...FILE_TYPES.replay.extensions, ...FILE_TYPES.page.extensions],
};

const OPENABLE = {
  name: 'Replays and packs',
  extensions: [...ROUNDS.extensions, PACK_EXTENSION],
};

/** The native Open and Save dialogs. They start in the folder that the last one ended in. */
export class FileDialogs {
  constructor(
    private readonly window: BrowserWindow,
    private readonly settings: SettingsFile,
  ) {}

  /** Asks which replay to open; null if the user cancels. */
  pickReplay(): Promise<string | null> {
    return this.pickOne({ title: 'Open Replay', filters: [OPENABLE, ALL_FILES] });
  }

  /** Asks which backup to restore; null if the user cancels. */
  pickBackup(): Promise<string | null> {
    return this.pickOne({ title: 'Restore Backup', filters: [FILE_TYPES.backup, ALL_FILES] });
  }

  /** Asks for several replays, or for folders of them. Linux and Windows cannot offer both at once. */
  async pickMany(kind: 'files' | 'folder'): Promise<string[]> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title: 'Add Replays',
      defaultPath: this.folder(),
      filters: kind === 'files' ? [ROUNDS, ALL_FILES] : [],
      properties: [kind === 'files' ? 'openFile' : 'openDirectory', 'multiSelections'],
    });
    if (filePaths[0] !== undefined) this.chosen(filePaths[0]);
    return filePaths;
  }

  /** Asks for levels to import. It shows all files, as most of LBreakout's sets have no extension. */
  pickLevels(kind: 'file' | 'folder'): Promise<string | null> {
    return this.pickOne({
      title: 'Import Levels',
      properties: [kind === 'file' ? 'openFile' : 'openDirectory'],
    });
  }

  /** Asks where to save a file; null if the user cancels. */
  async pickTarget(kind: FileKind, name: string): Promise<string | null> {
    const type = FILE_TYPES[kind];
    let defaultPath = withExtension(join(this.folder(), name), type.extensions);
    for (;;) {
      const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
        title: kind === 'replay' ? 'Save Replay' : 'Export',
        defaultPath,
        filters: [type],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled || !filePath) return null;
      // GTK adds no extension, so the dialog may have asked about another file than this one.
      const path = withExtension(filePath, type.extensions);
      const needsConsent = path !== filePath && existsSync(path);
      if (!needsConsent || (await this.mayReplace(path))) return this.chosen(path);
      defaultPath = path;
    }
  }

  private async pickOne(options: OpenDialogOptions): Promise<string | null> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.folder(),
      properties: ['openFile'],
      ...options,
    });
    const [path] = filePaths;
    return path === undefined ? null : this.chosen(path);
  }

  private async mayReplace(path: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'question',
      message: `“${basename(path)}” already exists. Do you want to replace it?`,
      buttons: ['Cancel', 'Replace'],
      defaultId: 0,
      cancelId: 0,
    });
    return response === 1;
  }

  private folder(): string {
    const { folder } = this.settings.current;
    return folder && existsSync(folder) ? folder : documentsOrHome();
  }

  private chosen(path: string): string {
    this.settings.remember({ folder: dirname(path) });
    return path;
  }
}

function documentsOrHome(): string {
  try {
    const documents = app.getPath('documents');
    return existsSync(documents) ? documents : homedir();
  } catch {
    // Windows cannot name a Documents folder that was moved to a OneDrive that is gone.
    return homedir();
  }
}
