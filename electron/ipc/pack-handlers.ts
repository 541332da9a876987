import type { FileHandle } from '../../shared/ipc';
import type { PackChannels } from '../../shared/channels/packs';
import { PACK_EXTENSION } from '../../shared/levels/pack-extension';
import { toFileName } from '../../shared/text/file-name';
import type { Storage } from '../storage/storage';
import type { FileDialogs } from '../window/file-dialogs';
import type { Handlers } from '../../shared/ipc';
import type { FileHandles } from './file-handles';

interface Parts {
  readonly storage: Pick<Storage, 'keeper'>;
  readonly files: FileHandles;
  readonly dialogs: Pick<FileDialogs, 'pickLevels' | 'pickTarget'>;
}

/** Answers the Workshop's channels. */
export function createPackHandlers({
  storage,
  files,
  dialogs,
}: Parts): Pick<Handlers, keyof PackChannels> {
  const { keeper } = storage;
  const handleFor = (path: string): FileHandle => files.handleFor(path);
  return {
    'packs:list': () => keeper.run('listPacks'),
    'packs:deleted': () => keeper.run('deletedPacks'),
    'packs:read': (id) => keeper.run('readPack', id),
    'packs:save': (id, pack) => keeper.run('savePack', id, pack),
    'packs:export': async (pack) => {
      const path = await dialogs.pickTarget('pack', toFileName(pack.name, PACK_EXTENSION));
      if (path === null) return null;
      await keeper.run('exportPack', path, pack);
      return handleFor(path);
    },
    'levels:pick': async (kind) => {
      const path = await dialogs.pickLevels(kind);
      return path === null ? null : handleFor(path);
    },
    'levels:files': async (file) =>
      (await keeper.run('levelFiles', files.pathOf(file))).map(handleFor),
    'levels:installed': async () => (await keeper.run('installedSets')).map(handleFor),
    'levels:read': (file) => keeper.run('readLevels', files.pathOf(file)),
    'levels:bests': (player) => keeper.run('levelBests', player),
    'levels:enter': (player, score) => keeper.run('enterLevelScore', player, score),
  };
}
