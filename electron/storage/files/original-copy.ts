import { existsSync } from 'node:fs';
import { format, parse } from 'node:path';
import { writeAtomically } from './atomic-write';
import { readFileWithin } from './read-file';

/** Where to keep a file's bytes: `scores.old.txt`, `scores.old-2.txt`, ..., never over other ones. */
export function copyPathFor(path: string, bytes: Buffer): string {
  const { dir, name, ext } = parse(path);
  for (let copy = 1; ; copy++) {
    const candidate = format({ dir, name: `${name}.old${copy > 1 ? `-${copy}` : ''}`, ext });
    if (isFreeFor(candidate, bytes)) return candidate;
  }
}

/** Keeps what the app did not write and is about to replace. Gives the copy's path. */
export async function keepOriginal(path: string, bytes: Buffer): Promise<string> {
  const copy = copyPathFor(path, bytes);
  await writeAtomically(copy, bytes);
  return copy;
}

function isFreeFor(path: string, bytes: Buffer): boolean {
  try {
    return !existsSync(path) || readFileWithin(path, bytes.length).equals(bytes);
  } catch {
    return false;
  }
}
