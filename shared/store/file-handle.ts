import { printable } from '../text/printable';
import { nameOf } from './disk';

/** A file in the library, or one that the player picked or dropped. It does not say where that lies. */
export interface FileHandle {
  /** Its path on the store's disk. */
  readonly token: string;
  /** The file's name without its folder, for messages. */
  readonly name: string;
}

/** The handle of a path on the store's disk. */
export function handleOf(path: string): FileHandle {
  return { token: path, name: shownName(path) };
}

/** A file's name, safe to show. */
export function shownName(path: string): string {
  return printable(nameOf(path));
}
