import { readSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { annotate, type Annotations } from '../../../shared/replay/annotate';
import { SIZE_LIMIT_BYTES } from '../../../shared/replay/limits';
import {
  readSummary,
  readSummaryFromEnds,
  SUMMARY_END_BYTES,
} from '../../../shared/replay/read-summary';
import type { Replay, ReplaySummary } from '../../../shared/replay/replay';
import { writeReplay } from '../../../shared/replay/write-replay';
import { printable } from '../../../shared/text/printable';
import { writeAtomically } from '../files/atomic-write';
import { withOpenFile } from '../files/disk';
import { keepOriginal } from '../files/original-copy';
import { readFileWithin } from '../files/read-file';
import { decodeReplay, decodeXml } from './decode-replay';
import type { InstallationKey } from './installation-key';

/** What a file says about its round, and when it last changed, in milliseconds since 1970. */
export interface FileSummary extends ReplaySummary {
  readonly changed: number;
}

/** Reads and writes single replay files, wherever they are. */
export class ReplayFiles {
  private readonly summaries = new Map<string, { version: string; summary: FileSummary | null }>();

  constructor(private readonly key: InstallationKey) {}

  /** Reads a file, or refuses it with the cause. */
  read(path: string): Replay {
    return decodeReplay(bytesOf(path), printable(basename(path)), this.key.forReading());
  }

  /** Writes a file, sealed if the round is our own. See {@link writeAtomically}. */
  async write(
    path: string,
    replay: Replay,
    beforeReplacing?: () => Promise<void> | void,
  ): Promise<void> {
    await writeAtomically(path, writeReplay(replay, await this.key.forWriting()), beforeReplacing);
  }

  /** Copies a file, byte for byte. */
  async copy(from: string, to: string): Promise<void> {
    await writeAtomically(to, bytesOf(from));
  }

  /** Changes a file's player, title or bookmarks, and nothing else. */
  async annotate(path: string, annotations: Annotations): Promise<void> {
    const bytes = Buffer.from(bytesOf(path));
    const { text, warnings } = decodeXml(bytes, basename(path));
    const annotated = annotate(text, annotations);
    // It is written back as UTF-8, which would make a wrong guess at its code page final.
    if (warnings.length > 0) await keepOriginal(path, bytes);
    await writeAtomically(path, annotated);
  }

  /** Null for anything but a readable replay. A file is read again only if it has changed. */
  summary(path: string): FileSummary | null {
    try {
      const stats = statSync(path);
      if (!stats.isFile()) return null;
      const version = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
      const known = this.summaries.get(path);
      if (known?.version === version) return known.summary;
      const read = readSummaryFromEnds(...endsOf(path, stats.size)) ?? readSummary(textOf(path));
      const summary = read && { ...read, changed: stats.mtimeMs };
      this.summaries.set(path, { version, summary });
      return summary;
    } catch {
      return null;
    }
  }
}

function bytesOf(path: string): Uint8Array {
  return readFileWithin(path, SIZE_LIMIT_BYTES);
}

function textOf(path: string): string {
  return decodeXml(bytesOf(path), basename(path)).text;
}

function endsOf(path: string, size: number): [head: string, tail: string] {
  const length = Math.min(size, SUMMARY_END_BYTES);
  const [head, tail] = [Buffer.alloc(length), Buffer.alloc(length)];
  withOpenFile(path, (descriptor) => {
    readSync(descriptor, head, 0, length, 0);
    readSync(descriptor, tail, 0, length, size - length);
  });
  return [head.toString(), tail.toString()];
}
