import { statSync, type Stats } from 'node:fs';
import { readWholeFileSync } from './disk';
import { explain, fileRefusal, isAbsence } from './file-errors';

const BYTES_PER_MB = 1024 * 1024;

/** Reads a whole file, after making sure that it is an ordinary one, of at most `limit` bytes. */
export function readFileWithin(path: string, limit: number): Buffer {
  try {
    check(path, statSync(path), limit);
    return readWholeFileSync(path);
  } catch (error) {
    throw explain(error, path, 'read');
  }
}

/** The same, but null for a file that does not exist. */
export function readFileIfPresent(path: string, limit: number): Buffer | null {
  try {
    statSync(path);
  } catch (error) {
    if (isAbsence(error)) return null;
  }
  return readFileWithin(path, limit);
}

// Opening a pipe would wait for ever, and a device may never end.
function check(path: string, stats: Stats, limit: number): void {
  if (stats.isDirectory()) throw fileRefusal(path, 'read', 'it is a folder');
  if (!stats.isFile()) throw fileRefusal(path, 'read', 'it is a device or a pipe, not a file');
  if (stats.size > limit) {
    throw fileRefusal(path, 'read', `it is over the limit of ${limit / BYTES_PER_MB} MB`);
  }
}
