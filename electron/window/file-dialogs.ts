import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, extname, isAbsolute, join, relative, sep } from 'node:path';
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { FILE_TYPES, type FileKind } from '../../shared/calls/file-kinds';
import type { Wanted } from '../../shared/calls/host-calls';
import { PACK_EXTENSION } from '../../shared/levels/pack-extension';
import type { SettingsFile } from '../../shared/store/settings/settings-file';
import { toFileName } from '../../shared/text/file-name';
import { msg, t } from '../../shared/text/translate';
import { userDataFolder } from '../user-data-folder';

const ALL_FILES = { name: msg('All files'), extensions: ['*'] };

const ROUNDS = {
  name: msg('Replays and their web pages'),
  extensions: [...FILE_TYPES.replay.extensions, ...FILE_TYPES.page.extensions],
};

const OPENABLE = {
  name: msg('Replays and packs'),
  extensions: [...ROUNDS.extensions, PACK_EXTENSION],
};

const OPEN_DIALOGS: Record<Wanted, OpenDialogOptions> = {
  replay: { title: msg('Open Replay'), filters: [OPENABLE, ALL_FILES] },
  replays: {
    title: msg('Add Replays'),
    filters: [
      { name: msg('Replays and ZIP archives'), extensions: [...ROUNDS.extensions, 'zip'] },
      ALL_FILES,
    ],
    properties: ['openFile', 'multiSelections'],
  },
  'replay-folders': { title: msg('Add Replays'), properties: ['openDirectory', 'multiSelections'] },
  roster: {
    title: msg('Open Roster'),
    filters: [{ name: msg('Lists of names'), extensions: ['csv', 'tsv', 'txt'] }, ALL_FILES],
  },
  // All files are shown, as most of LBreakout's sets have no extension.
  levels: { title: msg('Import Levels') },
  'level-folder': { title: msg('Import Levels'), properties: ['openDirectory'] },
  backup: { title: msg('Restore Backup'), filters: [FILE_TYPES.backup, ALL_FILES] },
};

/** The native Open and Save dialogs. They start in the folder that the last one ended in, but never in the app's own. */
export class FileDialogs {
  constructor(
    private readonly window: BrowserWindow,
    private readonly settings: SettingsFile,
  ) {}

  /** Asks what to open; nothing if the user cancels. */
  async pick(wanted: Wanted): Promise<string[]> {
    const { title = '', filters, ...options } = OPEN_DIALOGS[wanted];
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.folder(),
      properties: ['openFile'],
      title: t(title),
      ...(filters && { filters: filters.map(translated) }),
      ...options,
    });
    if (filePaths[0] !== undefined) this.chosen(filePaths[0]);
    return filePaths;
  }

  /** Asks where to save a file; null if the user cancels. */
  async pickTarget(kind: FileKind, name: string): Promise<string | null> {
    const type = FILE_TYPES[kind];
    let defaultPath = join(this.folder(), toFileName(name, type.extensions[0]));
    for (;;) {
      const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
        title: kind === 'replay' ? t('Save Replay') : t('Export'),
        defaultPath,
        filters: [translated(type)],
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

  private async mayReplace(path: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'question',
      message: t('“{file}” already exists. Do you want to replace it?', { file: basename(path) }),
      buttons: [t('Cancel'), t('Replace')],
      defaultId: 0,
      cancelId: 0,
    });
    return response === 1;
  }

  private folder(): string {
    const { folder } = this.settings.current;
    return folder && existsSync(folder) && !isInDataFolder(folder) ? folder : documentsOrHome();
  }

  private chosen(path: string): string {
    if (!isInDataFolder(path)) this.settings.remember({ folder: dirname(path) });
    return path;
  }
}

/** The path, with the first of the extensions added unless it ends in one of them. */
export function withExtension(path: string, extensions: readonly [string, ...string[]]): string {
  const present = extname(path).slice(1).toLowerCase();
  return extensions.includes(present) ? path : `${path.replace(/\.$/, '')}.${extensions[0]}`;
}

// A file that is shared from there would be hard to find again, and would show up in Replays.
function isInDataFolder(path: string): boolean {
  const way = relative(userDataFolder(), path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

function translated(filter: Electron.FileFilter): Electron.FileFilter {
  return { ...filter, name: t(filter.name) };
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
