import { lstatSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isReplayPage } from '../../../shared/replay/read-page';
import { decodeText } from '../files/decode-text';
import { listFolder, withOpenFile } from '../files/disk';

const OPENING_BYTES = 4096;
const MARKUP = /^\s*</;
const REPLAY_ROOT = /^(?:\s|<\?[^>]*>|<!--(?:(?!-->)[^])*-->)*<(?:!doctype\s+)?replay[\s/>]/i;

const isMarkup = (opening: string): boolean => MARKUP.test(opening);
const isReplay = (opening: string): boolean => REPLAY_ROOT.test(opening) || isReplayPage(opening);

/** A file that may be a replay. */
export interface Candidate {
  readonly path: string;
  /** Whether the user named it, and not only a folder that it is in. */
  readonly named: boolean;
}

/** The files that some paths name, with those that may be replays in and below any folder. */
export function* findReplays(paths: readonly string[]): Generator<Candidate> {
  for (const path of paths) {
    if (isFolder(path)) yield* findInFolder(path);
    else yield { path, named: true };
  }
}

// What cannot be looked at is handed on as it is, so that reading it names the cause.
function* findInFolder(folder: string): Generator<Candidate> {
  const names = orNull(() => listFolder(folder));
  if (!names) yield { path: folder, named: true };
  for (const name of names?.sort() ?? []) {
    const path = join(folder, name);
    // A link to a folder could lead in a circle, and opening a pipe would wait for ever.
    const entry = orNull(() => lstatSync(path));
    const target = entry?.isSymbolicLink() ? orNull(() => statSync(path)) : entry;
    if (entry?.isDirectory()) yield* findInFolder(path);
    else if (target?.isFile() && (name.endsWith('.rewind') || opensLike(isMarkup, path))) {
      yield { path, named: false };
    }
  }
}

/** Whether a file that does not open is worth a word. In a folder, what is no replay at all is not. */
export function wasMeantAsReplay({ path, named }: Candidate): boolean {
  return named || opensLike(isReplay, path);
}

// A file that cannot be read might be anything.
function opensLike(fits: (opening: string) => boolean, path: string): boolean {
  return orNull(() => fits(openingOf(path))) ?? true;
}

function openingOf(path: string): string {
  const bytes = Buffer.alloc(OPENING_BYTES);
  const length = withOpenFile(path, (descriptor) =>
    readSync(descriptor, bytes, 0, bytes.length, 0),
  );
  return decodeText(bytes.subarray(0, length)).text;
}

/** Whether a path leads to a folder that can be looked at. */
export function isFolder(path: string): boolean {
  return orNull(() => statSync(path))?.isDirectory() ?? false;
}

function orNull<Result>(look: () => Result): Result | null {
  try {
    return look();
  } catch {
    return null;
  }
}
