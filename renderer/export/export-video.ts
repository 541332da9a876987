import type { FileHandle } from '../../shared/ipc';
import type { BaseServices } from '../services/base-services';
import type { Session } from '../session/session';
import { bestFormat, encodeVideo } from './encode-video';
import type { Footage } from './footage';

/** Asks where a video should go, and makes it there. Null if either was cancelled. */
export async function exportVideo(
  session: Session,
  footage: Footage,
  { platform, jobs }: Pick<BaseServices, 'platform' | 'jobs'>,
): Promise<FileHandle | null> {
  const format = await bestFormat();
  const video = await platform.request('video:begin', format.kind, session.view.game.id);
  if (video === null) return null;
  const write = (bytes: Uint8Array, position: number): Promise<void> =>
    platform.request('video:write', video, bytes, position);
  try {
    const made = await jobs.run('Making the video', async (job) => {
      await encodeVideo({ session, footage, format, write }, job);
      return true;
    });
    return made ? await platform.request('video:finish', video) : null;
  } finally {
    await platform.request('video:discard', video);
  }
}
