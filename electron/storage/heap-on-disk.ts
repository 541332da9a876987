import { lstatSync, readSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { ByteSource } from '../../shared/archive/byte-source';
import { isNamedAsHandIn } from '../../shared/challenges/hand-in-names';
import type { HeapFile } from '../../shared/challenges/heap';
import { Refusal } from '../../shared/refusal';
import { t } from '../../shared/text/translate';
import { listFolder, withOpenFile } from './files/disk';
import { reasonOf } from './files/file-errors';

/** The files that some paths name, with all that is in and below any folder. */
export function* heapOnDisk(paths: readonly string[]): Generator<HeapFile> {
  for (const path of paths) {
    if (statsOf(path, statSync)?.isDirectory()) yield* filesIn(path);
    else yield { path, chosen: true, open: () => openSource(path) };
  }
}

function* filesIn(folder: string): Generator<HeapFile> {
  let names: string[];
  try {
    names = listFolder(folder).sort();
  } catch (error) {
    yield { path: folder, chosen: true, open: () => Promise.reject(unreadable(error)) };
    return;
  }
  for (const name of names) {
    const path = join(folder, name);
    // A link to a folder is not followed, as it could lead in a circle.
    if (statsOf(path, lstatSync)?.isDirectory()) yield* filesIn(path);
    else if (isNamedAsHandIn(name) || statsOf(path, statSync)?.isFile()) {
      yield { path, chosen: false, open: () => openSource(path) };
    }
  }
}

// It is opened for each read, so there is nothing to close.
function openSource(path: string): ByteSource {
  const stats = reading(() => statSync(path));
  // Opening a pipe would wait for ever, and a device may never end.
  if (!stats.isFile()) throw new Refusal(t('It is not an ordinary file.'));
  const readAt = (descriptor: number, offset: number, wanted: number): Uint8Array => {
    const bytes = new Uint8Array(Math.max(0, Math.min(wanted, stats.size - offset)));
    return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, offset));
  };
  return {
    size: stats.size,
    read: (offset, length) =>
      Promise.resolve(reading(() => withOpenFile(path, (file) => readAt(file, offset, length)))),
  };
}

function reading<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw unreadable(error);
  }
}

function unreadable(error: unknown): Refusal {
  return new Refusal(t('It could not be read. {reason}', { reason: reasonOf(error, 'read') }));
}

function statsOf(path: string, look: (path: string) => Stats): Stats | null {
  try {
    return look(path);
  } catch {
    return null;
  }
}
