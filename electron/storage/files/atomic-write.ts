import { randomBytes } from 'node:crypto';
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileRefusal, type FileContent } from '../../../shared/store/disk';
import { t } from '../../../shared/text/translate';
import { createFile, deleteFile, flushFolder, listFolder, makeFolder, moveFile } from './disk';
import { explain } from './file-errors';

const TEMPORARY_NAME = /^\.rewind-arcade-[0-9a-f]{12}\.tmp$/;
const PERMISSION_BITS = 0o777;

/**
 * Replaces a file in one step: whatever happens, it holds either all of its old content or all of
 * the new.
 *
 * This is not left to the `atomically` package, which takes the short write of a nearly full disk
 * for a whole one.
 */
export async function writeAtomically(path: string, content: FileContent): Promise<void> {
  const { target, temporary, mode } = prepareReplacement(path);
  try {
    await createFile(temporary, content, mode);

    await moveFile(temporary, target);
  } catch (error) {
    await deleteFile(temporary).catch(() => undefined);
    throw explain(error, path, 'saved');
  }
  await flushFolder(dirname(target));
}

/** How a file is replaced: by a temporary one beside it, with the same permissions. */
export interface Replacement {
  readonly target: string;
  readonly temporary: string;
  readonly mode: number | undefined;
}

/** Makes sure that a file can be replaced, and that its folder is there. */
export function prepareReplacement(path: string): Replacement {
  try {
    const exists = existsSync(path);
    // A link stays a link: the file behind it is the one to replace.
    const target = exists ? realpathSync(path) : path;
    const mode = exists ? modeToKeep(target) : undefined;
    makeFolder(dirname(target));
    const name = `.rewind-arcade-${randomBytes(6).toString('hex')}.tmp`;
    return { target, temporary: join(dirname(target), name), mode };
  } catch (error) {
    throw explain(error, path, 'saved');
  }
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
