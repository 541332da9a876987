import { dirname } from 'node:path';
import { Refusal } from '../../shared/refusal';
import { t } from '../../shared/text/translate';
import { removeLeftovers } from './files/atomic-write';
import { PendingFile } from './files/pending-file';

// No video that is still being made goes unwritten for this long.
const ABANDONED_MILLISECONDS = 60 * 60 * 1000;

/** The videos that are being written, by number. */
export class PendingVideos {
  private readonly files = new Map<number, PendingFile>();
  private begun = 0;

  /** Begins a video, and deletes what a crash left of any other in its folder. */
  begin(path: string): number {
    void removeLeftovers(dirname(path), Date.now() - ABANDONED_MILLISECONDS);
    this.files.set(++this.begun, new PendingFile(path));
    return this.begun;
  }

  /** Writes a piece of a video. */
  write(video: number, bytes: Uint8Array, position: number): void {
    this.fileOf(video).write(bytes, position);
  }

  /** Completes a video. */
  finish(video: number): void {
    const file = this.fileOf(video);
    this.files.delete(video);
    file.commit();
  }

  /** Deletes a video, unless it is finished. */
  discard(video: number): void {
    this.files.get(video)?.discard();
    this.files.delete(video);
  }

  /** Deletes every unfinished video, for when the page that was making them has gone. */
  discardAll(): void {
    for (const video of this.files.keys()) this.discard(video);
  }

  private fileOf(video: number): PendingFile {
    const file = this.files.get(video);
    if (!file) throw new Refusal(t('That video is no longer being made.'));
    return file;
  }
}
