import { dayOf } from '../../shared/challenges/daily';
import type { HousekeepingChannels } from '../../shared/channels/housekeeping';
import type { Handlers } from '../../shared/ipc';
import { Refusal } from '../../shared/refusal';
import { admitPlayers } from '../storage/merge-settings';
import type { SettingsFile } from '../storage/settings-file';
import type { Storage } from '../storage/storage';
import type { FileDialogs } from '../window/file-dialogs';
import type { FileHandles } from './file-handles';

/** The parts of the main process that housekeeping needs. */
export interface HousekeepingParts {
  readonly settings: SettingsFile;
  readonly storage: Pick<Storage, 'keeper'>;
  readonly files: Pick<FileHandles, 'handleFor' | 'pathOf'>;
  readonly dialogs: Pick<FileDialogs, 'pickBackup' | 'pickTarget'>;
}

/** Answers the channels for players, their scores and backups. */
export function createHousekeepingHandlers({
  settings,
  storage: { keeper },
  files,
  dialogs,
}: HousekeepingParts): Pick<Handlers, keyof HousekeepingChannels> {
  let backupJob = new AbortController();
  const begin = (): AbortSignal => (backupJob = new AbortController()).signal;
  /** The one file that the user has agreed to have a backup written over. */
  let target: string | null = null;

  return {
    'players:forget': (player) =>
      keeper.run('forgetPlayer', player, settings.current.roster.players[player]?.name ?? ''),

    'scores:history': (player) => keeper.run('scoreHistory', player),
    'scores:ghost': async (player, id) => {
      const path = await keeper.run('ghostOf', player, id);
      return path === null ? null : files.handleFor(path);
    },
    'scores:remove': (board, key) => keeper.run('removeScores', board, key),
    'scores:put-back': (removed) => keeper.run('putBackScores', removed),

    'backup:pick': async (purpose) => {
      const path = await (purpose === 'save'
        ? dialogs.pickTarget('backup', `Rewind Arcade ${dayOf(new Date())}`)
        : dialogs.pickBackup());
      target = purpose === 'save' ? path : null;
      return path === null ? null : files.handleFor(path);
    },
    'backup:save': async () => {
      if (target === null) throw new Refusal('No file was picked for the backup.');
      const path = target;
      const { archive, leftOut } = await keeper.runUnless(
        begin(),
        'makeBackup',
        settings.current.roster,
      );
      await keeper.run('saveBytes', path, archive);
      return leftOut;
    },
    'backup:admit': async (file) => {
      const path = files.pathOf(file);
      const players = await keeper.runUnless(
        begin(),
        'playersInBackup',
        path,
        settings.current.roster,
      );
      await settings.save(admitPlayers(settings.current.roster, players));
      return settings.current.roster;
    },
    'backup:restore': (file) =>
      keeper.runUnless(begin(), 'restoreBackup', files.pathOf(file), settings.current.roster),
    'backup:cancel': () => backupJob.abort(),
  };
}
