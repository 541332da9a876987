import type { FileHandle } from '../../shared/store/file-handle';
import { t } from '../../shared/text/translate';
import type { BaseServices } from '../services/base-services';
import { suggestedName, type FileSaver } from '../session/saving/file-saver';
import type { Session } from '../session/session';
import { bestFormat, encodeVideo } from './encode-video';
import type { Footage } from './footage';

type Needs = Pick<BaseServices, 'platform' | 'jobs'>;

/** Asks where a video should go, and makes it there. */
export async function exportVideo(
  session: Session,
  footage: Footage,
  { saver, ...needs }: Needs & { readonly saver: FileSaver },
): Promise<void> {
  const format = await bestFormat();
  await saver.save(format.kind, suggestedName(session.toReplay()), (file) =>
    writeVideo({ session, footage, format }, file, needs),
  );
}

async function writeVideo(
  plan: Omit<Parameters<typeof encodeVideo>[0], 'write'>,
  file: FileHandle,
  { platform, jobs }: Needs,
): Promise<void | 'cancelled'> {
  const video = await platform.request('video:begin', file);
  const write = (bytes: Uint8Array, position: number): Promise<void> =>
    platform.request('video:write', video, bytes, position);
  try {
    const made = await jobs.run(t('Making the video'), async (job) => {
      await encodeVideo({ ...plan, write }, job);
      return true;
    });
    return made ? await platform.request('video:finish', video) : 'cancelled';
  } finally {
    await platform.request('video:discard', video);
  }
}
