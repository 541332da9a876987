import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, explain, fileRefusal } from './file-errors';

const TEMPORARY_NAME = /^\.rewind-arcade-[0-9a-f]{12}\.tmp$/;
const PERMISSION_BITS = 0o777;

// On Windows, a virus scanner or an indexer holds a fresh file open for a moment.
const RENAME_RETRIES_MS = process.platform === 'win32' ? [20, 50, 100, 200, 500, 1000] : [];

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
  const target = await fs.realpath(path).catch(() => path);
  const folder = dirname(target);
  const temporary = join(folder, `.rewind-arcade-${randomBytes(6).toString('hex')}.tmp`);
  try {
    const mode = await modeToKeep(target);
    await fs.mkdir(folder, { recursive: true });
    await fs.writeFile(temporary, content, { flag: 'wx', mode, flush: true });
    await beforeReplacing?.();
    await renamePatiently(temporary, target);
  } catch (error) {
    await fs.unlink(temporary).catch(() => undefined);
    throw explain(error, path, 'saved');
  }
  await flushFolder(folder);
}

/** Deletes the temporary files that a crash left in a folder: those last changed before `time`. */
export async function removeLeftovers(folder: string, time: number): Promise<void> {
  const names = await fs.readdir(folder).catch(() => []);
  const paths = names.filter((name) => TEMPORARY_NAME.test(name)).map((name) => join(folder, name));
  await Promise.allSettled(
    paths.map(async (path) => {
      if ((await fs.stat(path)).mtimeMs < time) await fs.unlink(path);
    }),
  );
}

// A rename would replace a device, or a file marked read-only, without complaint.
async function modeToKeep(path: string): Promise<number | undefined> {
  const stats = await fs.stat(path).catch(() => null);
  if (stats === null) return undefined;
  if (!stats.isFile()) throw fileRefusal(path, 'saved', 'a folder or a device has that name');
  await fs.access(path, fs.constants.W_OK);
  return stats.mode & PERMISSION_BITS;
}

async function renamePatiently(from: string, to: string): Promise<void> {
  for (const delay of RENAME_RETRIES_MS) {
    try {
      return await fs.rename(from, to);
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error) ?? '')) throw error;
      await sleep(delay);
    }
  }
  await fs.rename(from, to);
}

// Makes the rename itself survive a power cut. Windows and some network disks cannot do this.
async function flushFolder(folder: string): Promise<void> {
  const handle = await fs.open(folder, 'r').catch(() => null);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}
