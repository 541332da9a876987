import type { BrowserWindow } from 'electron';
import type { ExportChannels } from '../../shared/channels/export';
import type { FileHandle, Handlers } from '../../shared/ipc';
import { PendingVideos } from '../storage/pending-videos';
import type { Storage } from '../storage/storage';
import type { FileDialogs } from '../window/file-dialogs';
import { suggestedName } from '../window/file-names';
import type { FileHandles } from './file-handles';

/** The parts of the main process that exports need. */
export interface ExportParts {
  readonly window: BrowserWindow;
  readonly storage: Pick<Storage, 'keeper'>;
  readonly files: Pick<FileHandles, 'handleFor'>;
  readonly dialogs: Pick<FileDialogs, 'pickTarget'>;
}

/** Answers the channels that save pictures, web pages and videos. */
export function createExportHandlers({
  window,
  storage: { keeper },
  files,
  dialogs,
}: ExportParts): Pick<Handlers, keyof ExportChannels> {
  const videos = new PendingVideos();
  window.on('closed', () => videos.discardAll());
  window.webContents.on('render-process-gone', () => videos.discardAll());
  const handleOrNull = (path: string | null): FileHandle | null =>
    path === null ? null : files.handleFor(path);

  return {
    'picture:save': async (id, png) => {
      const path = await dialogs.pickTarget('png', suggestedName(id, new Date()));
      if (path !== null) await keeper.run('saveBytes', path, png);
      return handleOrNull(path);
    },
    'page:save': async (replay) => {
      const path = await dialogs.pickTarget(
        'page',
        suggestedName(replay.definition.id, new Date()),
      );
      if (path !== null) await keeper.run('savePage', path, replay);
      return handleOrNull(path);
    },
    'video:begin': async (kind, id) => {
      const path = await dialogs.pickTarget(kind, suggestedName(id, new Date()));
      return path === null ? null : videos.begin(path);
    },
    'video:write': (video, bytes, position) => videos.write(video, bytes, position),
    'video:finish': (video) => files.handleFor(videos.finish(video)),
    'video:discard': (video) => videos.discard(video),
  };
}
