import { lstatSync, readSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Disk, FileContent, FileInfo } from '../../shared/store/disk';
import { Files } from '../../shared/store/files';
import { writeAtomically } from './files/atomic-write';
import { decodeText } from './files/decode-text';
import {
  deleteFile,
  deleteFolder,
  listFolder,
  readWholeFileSync,
  withOpenFile,
} from './files/operations';
import { codeOf, explain, isAbsence } from './files/file-errors';
import type { Mounts } from './mounts';

/** The store's disk on a computer: the data folder, and the files that the player has picked. */
class FileDisk implements Disk {
  constructor(private readonly mounts: Pick<Mounts, 'resolve'>) {}

  stat(path: string): Promise<FileInfo | null> {
    return this.reading(path, (real) => infoOf(real, 'follow'));
  }

  list(folder: string): Promise<FileInfo[]> {
    // A link to a folder could lead in a circle. It is listed like one that leads nowhere.
    return this.reading(folder, (real) =>
      listFolder(real).map(
        (name) => infoOf(join(real, name), 'stop') ?? { name, kind: 'other', size: 0, changed: 0 },
      ),
    );
  }

  read(path: string, from = 0, to?: number): Promise<Uint8Array> {
    return this.reading(path, (real) => {
      if (to === undefined) return readWholeFileSync(real).subarray(from);
      const bytes = Buffer.alloc(Math.max(0, to - from));
      const length = withOpenFile(real, (file) => readSync(file, bytes, 0, bytes.length, from));
      return bytes.subarray(0, length);
    });
  }

  async write(path: string, content: FileContent): Promise<void> {
    await writeAtomically(this.mounts.resolve(path, 'write'), content);
  }

  async remove(path: string): Promise<void> {
    const real = this.mounts.resolve(path, 'write');
    try {
      await (lstatSync(real).isDirectory() ? deleteFolder(real) : deleteFile(real));
    } catch (error) {
      if (!isAbsence(error)) throw explain(error, real, 'saved');
    }
  }

  // Reads block their thread, as thousands of small ones would otherwise each wait for Node's pool.
  private reading<Result>(path: string, read: (real: string) => Result): Promise<Result> {
    try {
      return Promise.resolve(read(this.mounts.resolve(path)));
    } catch (error) {
      return Promise.reject(explain(error, path, 'read'));
    }
  }
}

/** The whole computer, by its own paths, for the command line. */
export const COMPUTER: Disk = new FileDisk({ resolve: (path) => path });

/** The files of a data folder, and of what is mounted beside it. */
export function filesAt(mounts: Mounts): Files {
  return new Files(new FileDisk(mounts), decodeText);
}

function infoOf(path: string, folderLinks: 'follow' | 'stop'): FileInfo | null {
  try {
    const entry = lstatSync(path);
    const isLink = entry.isSymbolicLink();
    const target = isLink ? statSync(path) : entry;
    const isFolder = target.isDirectory() && (!isLink || folderLinks === 'follow');
    const kind = target.isFile() ? (isLink ? 'link' : 'file') : isFolder ? 'folder' : 'other';
    return { name: basename(path), kind, size: target.size, changed: target.mtimeMs };
  } catch (error) {
    if (isAbsence(error) || codeOf(error) === 'ELOOP') return null;
    throw error;
  }
}
