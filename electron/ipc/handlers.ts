import { basename, dirname, parse } from 'node:path';
import { clipboard, shell, type BrowserWindow } from 'electron';
import type {
  Leaderboard,
  FileHandle,
  Handlers,
  LibraryEntry,
  RankedScore,
  Placing,
} from '../../shared/ipc';
import { messageOf, Refusal } from '../../shared/refusal';
import type { StoredEntry } from '../storage/replay-library';
import type { StoredLeaderboard, StoredScore, StoredPlacing } from '../storage/score-store';
import type { SettingsFile } from '../storage/settings-file';
import type { Storage } from '../storage/storage';
import type { Closing } from '../window/closing';
import type { CrashRecovery } from '../window/crash-recovery';
import type { FileDialogs } from '../window/file-dialogs';
import { suggestedName } from '../window/file-names';
import type { NativeMenu } from '../window/native-menu';
import { keepAwake } from '../window/screensaver';
import { createChallengeHandlers } from './challenge-handlers';
import { createExportHandlers } from './export-handlers';
import type { FileHandles } from './file-handles';
import { createHousekeepingHandlers } from './housekeeping-handlers';
import type { NoticeQueue } from './notice-queue';
import { createPackHandlers } from './pack-handlers';
import { ReplayPieces } from './replay-pieces';

/** The parts of the main process that answer the page. */
export interface Parts {
  readonly window: BrowserWindow;
  readonly settings: SettingsFile;
  readonly storage: Storage;
  readonly files: FileHandles;
  readonly notices: NoticeQueue;
  readonly dialogs: FileDialogs;
  readonly menu: NativeMenu;
  readonly closing: Closing;
  readonly recovery: CrashRecovery;
}

/** Answers each channel, turning the page's handles into paths and paths back into handles. */
export function createHandlers(parts: Parts): Handlers {
  const { window, settings, storage, files, notices, dialogs, menu, closing, recovery } = parts;
  const { keeper } = storage;
  const pieces = new ReplayPieces();

  const handleOrNull = (path: string | null): FileHandle | null =>
    path === null ? null : files.handleFor(path);
  const toEntry = ({ path, ...entry }: StoredEntry): LibraryEntry => ({
    ...entry,
    file: files.handleFor(path),
  });
  const toScore = ({ path, ...row }: StoredScore): RankedScore => ({
    ...row,
    file: handleOrNull(path),
  });
  const toBoard = (board: StoredLeaderboard): Leaderboard => ({
    ...board,
    top: board.top.map(toScore),
  });
  const toPlacing = ({ board, row, entered }: StoredPlacing): Placing => ({
    board: toBoard(board),
    row: toScore(row),
    entered,
  });

  return {
    ...createChallengeHandlers(parts),
    ...createExportHandlers(parts),
    ...createHousekeepingHandlers(parts),
    ...createPackHandlers(parts),
    'app:start': async () => {
      // An autosave that the crashed page sent may still be on its way to the disk.
      await keeper.drained();
      // What cannot be entered now is tried again at the next launch.
      keeper.run('recoverScores').catch(() => undefined);
      // The answer goes first, so that the page has its settings before any file arrives.
      setImmediate(() => notices.open());
      return {
        roster: settings.current.roster,
        platform: process.platform === 'darwin' ? 'mac' : 'other',
        warnings: settings.warnings.splice(0),
        recover: handleOrNull(recovery.takeRound()),
      };
    },
    'app:close': () => closing.pageIsDone(),
    'window:toggle-full-screen': () => window.setFullScreen(!window.isFullScreen()),
    'window:keep-awake': keepAwake,
    'menu:enable': (commands) => menu.enable(commands),
    'clipboard:write': (text) => clipboard.writeText(text),
    'settings:save': (roster) => settings.save(roster),

    'replay:pick': async () => handleOrNull(await dialogs.pickReplay()),
    'replay:read': async (file, job) =>
      pieces.first(job, await storage.readReplay(files.pathOf(file), job)),
    'replay:read-on': (job) => pieces.next(job),
    'replay:cancel': (job) => {
      storage.cancelRead(job);
      pieces.drop(job);
    },
    'replay:remember': (file) => settings.rememberFile(files.pathOf(file)),
    'replay:save': async (replay) => {
      const path = await dialogs.pickTarget(
        'replay',
        suggestedName(replay.definition.id, new Date()),
      );
      if (path === null) return null;
      await keeper.run('saveReplay', path, { ...replay, autosave: null });
      settings.rememberFile(path);
      return files.handleFor(path);
    },
    'replay:autosave': async (replay, previous) => {
      const autosave = replay.autosave ?? 'playing';
      try {
        const whole = pieces.complete({ ...replay, autosave });
        const { path, displaced } = await keeper.run('autosave', whole, previous);
        recovery.autosaved(path, autosave);
        return displaced && toEntry(displaced);
      } catch (error) {
        closing.autosaveFailed(messageOf(error));
        throw error;
      }
    },

    'library:list': async () => (await keeper.run('listLibrary')).map(toEntry),
    'library:unfinished': async () => (await keeper.run('listUnfinished')).map(toEntry),
    'library:add': async (replay) => files.handleFor(await keeper.run('addToLibrary', replay)),
    'library:count-pause': (round) => keeper.run('countPause', round),
    'library:annotate': async (file, annotations) => {
      const path = files.pathOf(file);
      if (dirname(path) !== storage.replaysFolder) return false;
      await keeper.run('annotateReplay', path, annotations);
      return true;
    },
    'library:export': async (file) => {
      const source = files.pathOf(file);
      const path = await dialogs.pickTarget('replay', parse(source).name);
      if (path !== null) await keeper.run('copyReplay', source, path);
      return handleOrNull(path);
    },
    'library:reveal': (file) => shell.showItemInFolder(files.pathOf(file)),
    'library:trash': async (file) => {
      const path = files.pathOf(file);
      if (dirname(path) !== storage.replaysFolder) {
        throw new Refusal(`${basename(path)} is not in the replay library.`);
      }
      await keeper.drained();
      await shell.trashItem(path).catch(() => {
        throw new Refusal(`${basename(path)} could not be moved to the trash.`);
      });
    },

    'records:keep': (key, value, replay) => keeper.run('keepRecord', key, value, replay),
    'records:find': async (key) => handleOrNull(await keeper.run('findRecord', key)),

    'scores:board': async (id) => toBoard(await keeper.run('board', id)),
    'scores:board-from': async (id, skipped) => toBoard(await keeper.run('board', id, skipped)),
    'scores:bests': async () => (await keeper.run('bests')).map(toScore),
    'scores:enter': async (replay) => toPlacing(await keeper.run('enterScore', replay)),
    'scores:rename': async (id, key, name) =>
      toPlacing(await keeper.run('renameScore', id, key, name)),
  };
}
