import { readSync } from 'node:fs';
import { Refusal } from '../../shared/refusal';
import { SIZE_LIMIT_BYTES } from '../../shared/replay/limits';
import { printable } from '../../shared/text/printable';
import { withOpenFile } from '../storage/files/operations';
import { isAbsence, reasonOf } from '../storage/files/file-errors';
import { EXIT } from './exit-status';
import type { Terminal } from './terminal';

const CHUNK_BYTES = 64 * 1024;

/**
 * A file's bytes, or a refusal that names the file. Reading stops a little past `limit`, so that a
 * huge file or an endless pipe costs no more than a file that is just too large.
 */
export function readInput(path: string, limit = SIZE_LIMIT_BYTES): Uint8Array {
  try {
    return withOpenFile(path, (descriptor) => readUpTo(descriptor, limit));
  } catch (error) {
    const cause = isAbsence(error) ? 'There is no such file.' : reasonOf(error, 'read');
    throw new Refusal(printable(`${path}: ${cause}`), { cause: error });
  }
}

/** Tells what was guessed at or left out in a file of levels, and gives the exit status that it earns. */
export function reportLevels(
  terminal: Terminal,
  path: string,
  { warnings, refusals }: Record<'warnings' | 'refusals', readonly string[]>,
): number {
  for (const warning of warnings) terminal.warn(`${printable(path)}: Warning: ${warning}\n`);
  for (const refusal of refusals) terminal.warn(`${refusal}\n`);
  return refusals.length > 0 ? EXIT.disagreement : EXIT.success;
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
