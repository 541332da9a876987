import type { ExportChannels } from '../../shared/channels/export';
import type { Handlers } from '../../shared/ipc';
import { PendingVideos } from '../storage/replays/pending-videos';
import { suggestedName } from '../window/file-names';
import type { Parts } from './parts';
import { saveAs } from './save-as';

/** Answers the channels that save pictures, web pages and videos. */
export function createExportHandlers(parts: Parts): Pick<Handlers, keyof ExportChannels> {
  const { window, storage, files, dialogs } = parts;
  const { writer } = storage;
  const videos = new PendingVideos();
  window.on('closed', () => videos.discardAll());
  window.webContents.on('render-process-gone', () => videos.discardAll());

  return {
    'picture:save': (id, png) =>
      saveAs(parts, 'png', suggestedName(id), (path) => writer.run('saveBytes', path, png)),
    'page:save': (replay) =>
      saveAs(parts, 'page', suggestedName(replay.definition.id), (path) =>
        writer.run('savePage', path, replay),
      ),

    'video:begin': async (kind, id) => {
      const path = await dialogs.pickTarget(kind, suggestedName(id));
      return path === null ? null : videos.begin(path);
    },
    'video:write': (video, bytes, position) => videos.write(video, bytes, position),
    'video:finish': (video) => files.handleFor(videos.finish(video)),
    'video:discard': (video) => videos.discard(video),
  };
}
