import { readSync } from 'node:fs';
import { messageOf, Refusal } from '../../shared/refusal';
import { printable } from '../../shared/text/printable';
import { withOpenFile } from '../storage/files/disk';
import { codeOf } from '../storage/files/file-errors';

const CHUNK_BYTES = 64 * 1024;

const CAUSES = new Map([
  ['EISDIR', 'This is a folder, not a file.'],
  ['EACCES', 'You have no permission to read this file.'],
  ['EPERM', 'You have no permission to read this file.'],
]);

/**
 * A file's bytes, or null if there is no such file. Reading stops a little past `limit`, so that a
 * huge file or an endless pipe costs no more than a file that is just too large.
 */
export function readInput(path: string, limit: number): Uint8Array | null {
  try {
    return withOpenFile(path, (descriptor) => readUpTo(descriptor, limit));
  } catch (error) {
    const code = codeOf(error) ?? '';
    if (code === 'ENOENT' || code === 'ENOTDIR') return null;
    throw new Refusal(printable(`${path}: ${CAUSES.get(code) ?? messageOf(error)}`));
  }
}

function readUpTo(descriptor: number, limit: number): Uint8Array {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  const chunks: Buffer[] = [];
  for (let total = 0; total <= limit;) {
    const length = readSync(descriptor, chunk);
    if (length === 0) break;
    chunks.push(Buffer.from(chunk.subarray(0, length)));
    total += length;
  }
  return Buffer.concat(chunks);
}
