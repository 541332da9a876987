import { randomBytes } from 'node:crypto';
import { access, constants, realpath, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createFile, deleteFile, flushFolder, listFolder, makeFolder, moveFile } from './disk';
import { explain, fileRefusal } from './file-errors';

const TEMPORARY_NAME = /^\.rewind-arcade-[0-9a-f]{12}\.tmp$/;
const PERMISSION_BITS = 0o777;

/**
 * Replaces a file in one step: whatever happens, it holds either all of its old content or all of
 * the new. `beforeReplacing` runs once the new content is safe on the disk, and may throw to call
 * the write off.
 *
 * This is not left to the `atomically` package, which takes the short write of a nearly full disk
 * for a whole one.
 */
export async function writeAtomically(
  path: string,
  content: string | Uint8Array,
  beforeReplacing?: () => Promise<void> | void,
): Promise<void> {
  // A link stays a link: the file behind it is the one to replace.
  const target = await realpath(path).catch(() => path);
  const folder = dirname(target);
  const temporary = join(folder, `.rewind-arcade-${randomBytes(6).toString('hex')}.tmp`);
  try {
    const mode = await modeToKeep(target);
    makeFolder(folder);
    await createFile(temporary, content, mode);
    await beforeReplacing?.();
    await moveFile(temporary, target);
  } catch (error) {
    await deleteFile(temporary).catch(() => undefined);
    throw explain(error, path, 'saved');
  }
  await flushFolder(folder);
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
async function modeToKeep(path: string): Promise<number | undefined> {
  const stats = await stat(path).catch(() => null);
  if (stats === null) return undefined;
  if (!stats.isFile()) throw fileRefusal(path, 'saved', 'a folder or a device has that name');
  await access(path, constants.W_OK);
  return stats.mode & PERMISSION_BITS;
}
