import { annotate, type Annotations } from '../../replay/annotate';
import { decodeReplay, decodeXml } from '../../replay/decode-replay';
import { SIZE_LIMIT_BYTES } from '../../replay/limits';
import { readSummary, readSummaryFromEnds, SUMMARY_END_BYTES } from '../../replay/read-summary';
import type { Replay, ReplaySummary } from '../../replay/replay';
import { writeReplay } from '../../replay/write-replay';
import type { DecodedText } from '../../text/decoded-text';
import type { FileInfo } from '../disk';
import { shownName } from '../file-handle';
import type { Files } from '../files';
import { InstallationKey } from './installation-key';

const UTF_8 = new TextDecoder();

/** What a file says about its round, and when it last changed, in milliseconds since 1970. */
export interface FileSummary extends ReplaySummary {
  readonly changed: number;
}

/** Reads and writes single replay files, wherever they are. */
export class ReplayFiles {
  readonly key = new InstallationKey(this.files);
  private readonly summaries = new Map<string, { version: string; summary: FileSummary | null }>();

  constructor(private readonly files: Files) {}

  /** Reads a file, or refuses it with the cause. */
  async read(path: string): Promise<Replay> {
    const bytes = await this.files.read(path, SIZE_LIMIT_BYTES);
    return decodeReplay(bytes, shownName(path), this.files.decodeText, await this.key.forReading());
  }

  /** Writes a file, which is sealed if the round is our own. */
  async write(path: string, replay: Replay): Promise<void> {
    this.summaries.delete(path);
    await this.files.disk.write(path, writeReplay(replay, await this.key.forWriting()));
  }

  /** Deletes a file. */
  remove(path: string): Promise<void> {
    this.summaries.delete(path);
    return this.files.disk.remove(path);
  }

  /** Copies a file, byte for byte. */
  async copy(from: string, to: string): Promise<void> {
    await this.files.disk.write(to, await this.files.read(from, SIZE_LIMIT_BYTES));
  }

  /** Changes a file's player, title or bookmarks, and nothing else. */
  async annotate(path: string, annotations: Annotations): Promise<void> {
    const { text, warnings } = await this.textOf(path);
    const annotated = annotate(text, annotations);
    if (annotated === text) return;
    // It is written back as UTF-8, which would make a wrong guess at its encoding final.
    if (warnings.length > 0) await this.files.keepOriginal(path, await this.files.disk.read(path));
    this.summaries.delete(path);
    await this.files.disk.write(path, annotated);
  }

  /** Null for anything but a readable replay. A file is read again only if it has changed. */
  async summary(path: string, listed?: FileInfo): Promise<FileSummary | null> {
    try {
      const info = listed ?? (await this.files.disk.stat(path));
      if (info?.kind !== 'file' && info?.kind !== 'link') return null;
      const { size, changed } = info;
      const [version, known] = [`${size} ${changed}`, this.summaries.get(path)];
      if (known?.version === version) return known.summary;
      const read =
        (await this.summaryFromEnds(path, size)) ?? readSummary((await this.textOf(path)).text);
      const summary = read && Object.assign(read, { changed });
      this.summaries.set(path, { version, summary });
      return summary;
    } catch {
      return null;
    }
  }

  private async summaryFromEnds(path: string, size: number): Promise<ReplaySummary | null> {
    const textFrom = async (start: number): Promise<string> =>
      UTF_8.decode(await this.files.disk.read(path, start, start + SUMMARY_END_BYTES));
    const head = await textFrom(0);
    const tail = size > SUMMARY_END_BYTES ? await textFrom(size - SUMMARY_END_BYTES) : head;
    return readSummaryFromEnds(head, tail);
  }

  private async textOf(path: string): Promise<DecodedText> {
    const bytes = await this.files.read(path, SIZE_LIMIT_BYTES);
    return decodeXml(bytes, shownName(path), this.files.decodeText);
  }
}
