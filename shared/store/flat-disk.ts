// For a disk that has no real folders, but only files whose paths imply them.

import { concatBytes } from '@noble/hashes/utils';
import { nameOf, type Disk, type FileContent, type FileInfo } from './disk';

/** What such a disk knows of a file. */
export interface FlatFile extends Pick<FileInfo, 'size' | 'changed'> {
  readonly path: string;
}

/** Such a disk, with its list of files in memory. They are listed in the order in which they were added. */
export abstract class FlatDisk<Held extends FlatFile> implements Disk {
  protected readonly files = new Map<string, Held>();

  abstract read(path: string, from?: number, to?: number): Promise<Uint8Array>;
  abstract write(path: string, content: FileContent): Promise<void>;

  async stat(path: string): Promise<FileInfo | null> {
    const file = this.files.get(path);
    return infoAt(path, file, !file && (await this.list(path)).length > 0);
  }

  list(folder: string): Promise<FileInfo[]> {
    return Promise.resolve(listAmong(this.files.values(), folder));
  }

  remove(path: string): Promise<void> {
    this.files.delete(path);
    return Promise.resolve();
  }
}

/** What is at a path, given the file there and whether any lies below it. */
export function infoAt(
  path: string,
  file: FlatFile | undefined,
  isFolder: boolean,
): FileInfo | null {
  const name = nameOf(path);
  if (file) return { name, kind: 'file', size: file.size, changed: file.changed };
  return isFolder ? { name, kind: 'folder', size: 0, changed: 0 } : null;
}

/** What is directly in a folder, among some files. */
export function listAmong(files: Iterable<FlatFile>, folder: string): FileInfo[] {
  const prefix = folder && `${folder}/`;
  const found = new Map<string, FileInfo | null>();
  for (const file of files) {
    if (!file.path.startsWith(prefix)) continue;
    const [name = '', below] = file.path.slice(prefix.length).split('/');
    found.set(name, infoAt(name, below === undefined ? file : undefined, true));
  }
  return [...found.values()].filter((info) => info !== null);
}

/** The time for a file's next version. Two never share one, however quickly they follow each other. */
export function nextChange(before = 0): number {
  return Math.max(Date.now(), before + 1);
}

/** All of a file's content, in bytes of its own. */
export async function bytesOf(content: FileContent): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof content === 'string') return new TextEncoder().encode(content);
  if (content instanceof Uint8Array) return new Uint8Array(content);
  const pieces: Uint8Array[] = [];
  for await (const piece of content) pieces.push(piece);
  return new Uint8Array(concatBytes(...pieces));
}
