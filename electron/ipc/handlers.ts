import { basename, dirname, parse } from 'node:path';
import { clipboard, shell } from 'electron';
import type { Handlers, Leaderboard, LibraryEntry, Placing, RankedScore } from '../../shared/ipc';
import { messageOf, Refusal } from '../../shared/refusal';
import type { StoredEntry } from '../storage/replays/replay-library';
import type { StoredLeaderboard, StoredScore, StoredPlacing } from '../storage/scores/score-store';
import { suggestedName } from '../window/file-names';
import { keepAwake } from '../window/screensaver';
import { createChallengeHandlers } from './challenge-handlers';
import { createExportHandlers } from './export-handlers';
import { createHousekeepingHandlers } from './housekeeping-handlers';
import { createPackHandlers } from './pack-handlers';
import type { Parts } from './parts';
import { saveAs } from './save-as';

/** Answers each channel, turning the page's handles into paths and paths back into handles. */
export function createHandlers(parts: Parts): Handlers {
  const { window, settings, storage, files, notices, dialogs, menu, closing, recovery } = parts;
  const { writer } = storage;
  const { pieces } = parts;

  const toEntry = ({ path, ...entry }: StoredEntry): LibraryEntry => ({
    ...entry,
    file: files.handleFor(path),
  });
  const toScore = ({ path, ...row }: StoredScore): RankedScore => ({
    ...row,
    file: files.handleOrNull(path),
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
      await writer.drained();
      // The answer goes first, so that the page has its settings before any file arrives.
      setImmediate(() => notices.open());
      return {
        roster: settings.current.roster,
        platform: process.platform === 'darwin' ? 'mac' : 'other',
        warnings: settings.warnings.splice(0),
        recover: files.handleOrNull(recovery.takeRound()),
      };
    },
    // What cannot be done now is tried again at the next launch.
    'app:mend': async () => {
      await Promise.allSettled([writer.run('recoverScores'), storage.tidy(performance.timeOrigin)]);
    },
    'app:close': () => closing.pageIsDone(),
    'window:toggle-full-screen': () => window.setFullScreen(!window.isFullScreen()),
    'window:keep-awake': keepAwake,
    'menu:enable': (commands) => menu.enable(commands),
    'clipboard:write': (text) => clipboard.writeText(text),
    'settings:save': (roster) => settings.save(roster),

    'replay:pick': async () => files.handleOrNull(await dialogs.pickReplay()),
    'replay:read': async (file, job) =>
      pieces.first(job, await storage.readReplay(files.pathOf(file), job)),
    'replay:read-on': (job) => pieces.next(job),
    'replay:cancel': (job) => {
      storage.cancelRead(job);
      pieces.drop(job);
    },
    'replay:send': (outline) => pieces.begin(outline),
    'replay:send-on': (track, piece) => pieces.add(track, piece),
    'replay:remember': (file) => settings.rememberFile(files.pathOf(file)),
    'replay:save': (replay) =>
      saveAs(parts, 'replay', suggestedName(replay.definition.id), async (path) => {
        await writer.run('saveReplay', path, { ...replay, autosave: null });
        settings.rememberFile(path);
      }),
    'replay:autosave': async (replay, previous) => {
      const autosave = replay.autosave ?? 'playing';
      try {
        const whole = pieces.complete({ ...replay, autosave });
        const { path, displaced } = await writer.run('autosave', whole, previous);
        recovery.autosaved(path, autosave);
        return displaced && toEntry(displaced);
      } catch (error) {
        closing.autosaveFailed(messageOf(error));
        throw error;
      }
    },

    'library:list': async () => (await writer.run('listLibrary')).map(toEntry),
    'library:unfinished': async () => (await writer.run('listUnfinished')).map(toEntry),
    'library:add': async (replay) => files.handleFor(await writer.run('addToLibrary', replay)),
    'library:count-pause': (round) => writer.run('countPause', round),
    'library:annotate': async (file, annotations) => {
      const path = files.pathOf(file);
      if (dirname(path) !== storage.replaysFolder) return false;
      await writer.run('annotateReplay', path, annotations);
      return true;
    },
    'library:export': (file) => {
      const source = files.pathOf(file);
      return saveAs(parts, 'replay', parse(source).name, (path) =>
        writer.run('copyReplay', source, path),
      );
    },
    'library:reveal': (file) => shell.showItemInFolder(files.pathOf(file)),
    'library:trash': async (file) => {
      const path = files.pathOf(file);
      if (dirname(path) !== storage.replaysFolder) {
        throw new Refusal(`${basename(path)} is not in the replay library.`);
      }
      await writer.drained();
      await shell.trashItem(path).catch(() => {
        throw new Refusal(`${basename(path)} could not be moved to the trash.`);
      });
    },

    'records:keep': (key, value, replay) => writer.run('keepRecord', key, value, replay),
    'records:find': async (key) => files.handleOrNull(await writer.run('findRecord', key)),

    'scores:board': async (id, skipped) => toBoard(await writer.run('board', id, skipped)),
    'scores:bests': async () => (await writer.run('bests')).map(toScore),
    'scores:enter': async (replay) => toPlacing(await writer.run('enterScore', replay)),
    'scores:rename': async (id, key, name) =>
      toPlacing(await writer.run('renameScore', id, key, name)),
  };
}
