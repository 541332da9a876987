// What a file's name says that it is.

/** Whether it is named as a replay. Mail and browsers add to a name: `zoe.rewind (1)`, `zoe.rewind.txt`. */
export function isNamedAsReplay(path: string): boolean {
  return /\.rewind\b[^/\\]*$/i.test(path);
}

/** Whether it is named as a ZIP archive. */
export function isArchive(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** Whether it is named as either. No such file is passed over in silence. */
export function isNamedAsHandIn(path: string): boolean {
  return isNamedAsReplay(path) || isArchive(path);
}
