import { dayOf } from '../../shared/challenges/daily';
import type { HousekeepingChannels } from '../../shared/channels/housekeeping';
import type { Handlers } from '../../shared/ipc';
import { Refusal } from '../../shared/refusal';
import { admitPlayers } from '../storage/settings/merge-settings';
import type { Parts } from './parts';

/** Answers the channels for players, their scores and backups. */
export function createHousekeepingHandlers(
  parts: Parts,
): Pick<Handlers, keyof HousekeepingChannels> {
  const { settings, storage, files, dialogs } = parts;
  const { writer } = storage;
  let backupJob = new AbortController();
  const begin = (): AbortSignal => (backupJob = new AbortController()).signal;
  /** The one file that the user has agreed to have a backup written over. */
  let target: string | null = null;

  return {
    'players:forget': (player) =>
      writer.run('forgetPlayer', player, settings.current.roster.players[player]?.name ?? ''),

    'scores:history': (player) => writer.run('scoreHistory', player),
    'scores:ghost': async (player, id) =>
      files.handleOrNull(await writer.run('ghostOf', player, id)),
    'scores:remove': (board, key) => writer.run('removeScores', board, key),
    'scores:put-back': (removed) => writer.run('putBackScores', removed),

    'backup:pick': async (purpose) => {
      const path = await (purpose === 'save'
        ? dialogs.pickTarget('backup', `Rewind Arcade ${dayOf(new Date())}`)
        : dialogs.pickBackup());
      target = purpose === 'save' ? path : null;
      return files.handleOrNull(path);
    },
    'backup:save': async () => {
      if (target === null) throw new Refusal('No file was picked for the backup.');
      const path = target;
      const { archive, leftOut } = await writer.runUnless(
        begin(),
        'makeBackup',
        settings.current.roster,
      );
      await writer.run('saveBytes', path, archive);
      return leftOut;
    },
    'backup:admit': async (file) => {
      const path = files.pathOf(file);
      const players = await writer.runUnless(
        begin(),
        'playersInBackup',
        path,
        settings.current.roster,
      );
      await settings.save(admitPlayers(settings.current.roster, players));
      return settings.current.roster;
    },
    'backup:restore': (file) =>
      writer.runUnless(begin(), 'restoreBackup', files.pathOf(file), settings.current.roster),
    'backup:cancel': () => backupJob.abort(),
  };
}
