import { lstatSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, withOpenFile } from './disk';

const OPENING_BYTES = 4096;
const MARKUP = /^\s*</;
const REPLAY_ROOT = /^(?:\s|<\?[^>]*>|<!--(?:(?!-->)[^])*-->)*<(?:!doctype\s+)?replay[\s/>]/i;

/** A file that may be a replay. */
export interface Candidate {
  readonly path: string;
  /** Whether it was meant as one. If not, and it turns out to be none, it is passed over. */
  readonly meant: boolean;
}

/** The files that some paths name, with those that may be replays in and below any folder. */
export function* findReplays(paths: readonly string[]): Generator<Candidate> {
  for (const path of paths) {
    if (isFolder(path)) yield* findInFolder(path);
    else yield { path, meant: true };
  }
}

// What cannot be looked at is handed on as it is, so that reading it names the cause.
function* findInFolder(folder: string): Generator<Candidate> {
  const names = orNull(() => listFolder(folder));
  if (!names) return yield { path: folder, meant: true };
  for (const name of names.sort()) {
    const path = join(folder, name);
    // A link to a folder could lead in a circle, and opening a pipe would wait for ever.
    if (orNull(() => lstatSync(path))?.isDirectory()) yield* findInFolder(path);
    else if (orNull(() => statSync(path))?.isFile()) {
      const opening = orNull(() => openingOf(path));
      if (opening === null) yield { path, meant: true };
      else if (MARKUP.test(opening)) yield { path, meant: REPLAY_ROOT.test(opening) };
    }
  }
}

/** The ASCII at a file's start, which is the same in UTF-8 and UTF-16 once other bytes are gone. */
function openingOf(path: string): string {
  const bytes = Buffer.alloc(OPENING_BYTES);
  withOpenFile(path, (descriptor) => readSync(descriptor, bytes, 0, bytes.length, 0));
  return bytes.toString('latin1').replace(/[^\t-~]+/g, '');
}

function isFolder(path: string): boolean {
  return orNull(() => statSync(path))?.isDirectory() ?? false;
}

function orNull<Result>(look: () => Result): Result | null {
  try {
    return look();
  } catch {
    return null;
  }
}
