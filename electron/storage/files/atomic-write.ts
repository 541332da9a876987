import { randomBytes } from 'node:crypto';
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { stat, type FileHandle } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileRefusal, type FileContent } from '../../../shared/store/disk';
import { t } from '../../../shared/text/translate';
import {
  createFile,
  deleteFile,
  fillFile,
  flushFolder,
  listFolder,
  makeFolder,
  moveFile,
} from './operations';
import { explain } from './file-errors';

const TEMPORARY_NAME = /^\.rewind-arcade-[0-9a-f]{12}\.tmp$/;
const PERMISSION_BITS = 0o777;

/**
 * A file that is written out of sight. Whatever has its name is untouched until `commit`, and after
 * any failure nothing of it is left.
 *
 * This is not left to the `atomically` package, which takes the short write of a nearly full disk
 * for a whole one.
 */
export class PendingFile {
  private constructor(
    private readonly target: string,
    private readonly temporary: string,
    private readonly handle: FileHandle,
  ) {}

  /** Makes sure that a file can be replaced, and begins another beside it with the same permissions. */
  static async open(path: string): Promise<PendingFile> {
    try {
      const exists = existsSync(path);
      // A link stays a link: the file behind it is the one to replace.
      const target = exists ? realpathSync(path) : path;
      const mode = exists ? modeToKeep(target) : undefined;
      makeFolder(dirname(target));
      const temporary = join(
        dirname(target),
        `.rewind-arcade-${randomBytes(6).toString('hex')}.tmp`,
      );
      return new PendingFile(target, temporary, await createFile(temporary, mode));
    } catch (error) {
      throw explain(error, path, 'saved');
    }
  }

  /** Writes the whole of the file. */
  fill(content: FileContent): Promise<void> {
    return this.orDiscard(() => fillFile(this.handle, content));
  }

  /** Writes bytes at a position, which may be before the end. */
  write(bytes: Uint8Array, position: number): Promise<void> {
    return this.orDiscard(async () => {
      // A disk that is nearly full takes a part, and fails only at the next write.
      for (let done = 0; done < bytes.length;)
        done += (await this.handle.write(bytes, done, bytes.length - done, position + done))
          .bytesWritten;
    });
  }

  /** Gives the file its name, in one step. */
  async commit(): Promise<void> {
    await this.orDiscard(async () => {
      await this.handle.sync();
      await this.handle.close();
      await moveFile(this.temporary, this.target);
    });
    await flushFolder(dirname(this.target));
  }

  /** Deletes what was written. What will not go is tidied at a later launch. */
  async discard(): Promise<void> {
    await this.handle.close().catch(() => undefined);
    await deleteFile(this.temporary).catch(() => undefined);
  }

  private async orDiscard(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      await this.discard();
      throw explain(error, this.target, 'saved');
    }
  }
}

/** Replaces a file in one step: whatever happens, it holds all of its old content or all of the new. */
export async function writeAtomically(path: string, content: FileContent): Promise<void> {
  const file = await PendingFile.open(path);
  await file.fill(content);
  await file.commit();
}

/** Deletes the temporary files that a crash left in a folder: those last changed before `time`. */
export async function removeLeftovers(folder: string, time: number): Promise<void> {
  try {
    for (const name of listFolder(folder).filter((name) => TEMPORARY_NAME.test(name))) {
      const path = join(folder, name);
      if ((await stat(path)).mtimeMs < time) await deleteFile(path);
    }
  } catch {
    // What will not go does no harm, and is tried again at the next launch.
  }
}

// A rename would replace a device, or a file marked read-only, without complaint.
function modeToKeep(path: string): number {
  const stats = statSync(path);
  if (!stats.isFile())
    throw fileRefusal(basename(path), 'saved', t('A folder or a device has that name.'));
  accessSync(path, constants.W_OK);
  return stats.mode & PERMISSION_BITS;
}
