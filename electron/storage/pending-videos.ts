import { dirname } from 'node:path';
import { Refusal } from '../../shared/refusal';
import { t } from '../../shared/text/translate';
import { PendingFile, removeLeftovers } from './files/atomic-write';

// No video that is still being made goes unwritten for this long.
const ABANDONED_MILLISECONDS = 60 * 60 * 1000;

/** The videos that are being written, by number. */
export class PendingVideos {
  private readonly files = new Map<number, PendingFile>();
  private begun = 0;

  /** Begins a video, and deletes what a crash left of any other in its folder. */
  async begin(path: string): Promise<number> {
    void removeLeftovers(dirname(path), Date.now() - ABANDONED_MILLISECONDS);
    const file = await PendingFile.open(path);
    this.files.set(++this.begun, file);
    return this.begun;
  }

  /** Writes a piece of a video. */
  write(video: number, bytes: Uint8Array, position: number): Promise<void> {
    return this.fileOf(video).write(bytes, position);
  }

  /** Completes a video. */
  finish(video: number): Promise<void> {
    const file = this.fileOf(video);
    this.files.delete(video);
    return file.commit();
  }

  /** Deletes a video, unless it is finished. */
  async discard(video: number): Promise<void> {
    await this.files.get(video)?.discard();
    this.files.delete(video);
  }

  /** Deletes every unfinished video, for when the page that was making them has gone. */
  async discardAll(): Promise<void> {
    for (const video of this.files.keys()) await this.discard(video);
  }

  private fileOf(video: number): PendingFile {
    const file = this.files.get(video);
    if (!file) throw new Refusal(t('That video is no longer being made.'));
    return file;
  }
}
