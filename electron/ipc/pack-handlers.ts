import type { FileHandle } from '../../shared/ipc';
import type { PackChannels } from '../../shared/channels/packs';
import { PACK_EXTENSION } from '../../shared/levels/pack-extension';
import { toFileName } from '../../shared/text/file-name';
import type { Handlers } from '../../shared/ipc';
import type { Parts } from './parts';
import { saveAs } from './save-as';

/** Answers the Workshop's channels. */
export function createPackHandlers(parts: Parts): Pick<Handlers, keyof PackChannels> {
  const { storage, files, dialogs } = parts;
  const { writer } = storage;
  const handleFor = (path: string): FileHandle => files.handleFor(path);
  return {
    'packs:list': () => writer.run('listPacks'),
    'packs:deleted': () => writer.run('deletedPacks'),
    'packs:read': (id) => writer.run('readPack', id),
    'packs:save': (id, pack) => writer.run('savePack', id, pack),
    'packs:export': (pack) =>
      saveAs(parts, 'pack', toFileName(pack.name, PACK_EXTENSION), (path) =>
        writer.run('exportPack', path, pack),
      ),
    'levels:pick': async (kind) => files.handleOrNull(await dialogs.pickLevels(kind)),
    'levels:files': async (file) =>
      (await writer.run('levelFiles', files.pathOf(file))).map(handleFor),
    'levels:installed': async () => (await writer.run('installedSets')).map(handleFor),
    'levels:read': (file) => writer.run('readLevels', files.pathOf(file)),
    'levels:bests': (player) => writer.run('levelBests', player),
    'levels:enter': (player, score) => writer.run('enterLevelScore', player, score),
  };
}
