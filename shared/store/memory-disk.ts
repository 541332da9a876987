import { concatBytes } from '@noble/hashes/utils';
import { t } from '../text/translate';
import { fileRefusal, nameOf, type Disk, type FileContent, type FileInfo } from './disk';

interface StoredFile {
  readonly bytes: Uint8Array;
  readonly changed: number;
}

/** A disk that lasts as long as the program does. */
export class MemoryDisk implements Disk {
  private readonly files = new Map<string, StoredFile>();
  private lastChange = 0;

  stat(path: string): Promise<FileInfo | null> {
    return Promise.resolve(this.infoOf(path));
  }

  list(folder: string): Promise<FileInfo[]> {
    const prefix = folder && `${folder}/`;
    const below = [...this.files.keys()].filter((path) => path.startsWith(prefix));
    const names = new Set(below.map((path) => path.slice(prefix.length).replace(/\/.*/s, '')));
    return Promise.resolve([...names].flatMap((name) => this.infoOf(prefix + name) ?? []));
  }

  read(path: string, from?: number, to?: number): Promise<Uint8Array> {
    const file = this.files.get(path);
    return file
      ? Promise.resolve(file.bytes.slice(from, to))
      : Promise.reject(fileRefusal(path, 'read', t('It has been moved or deleted.')));
  }

  async write(path: string, content: FileContent): Promise<void> {
    const bytes = await bytesOf(content);
    // Two versions of a file never share a time, however quickly one follows the other.
    this.lastChange = Math.max(Date.now(), this.lastChange + 1);
    this.files.set(path, { bytes, changed: this.lastChange });
  }

  remove(path: string): Promise<void> {
    this.files.delete(path);
    return Promise.resolve();
  }

  private infoOf(path: string): FileInfo | null {
    const [name, file] = [nameOf(path), this.files.get(path)];
    if (file) return { name, kind: 'file', size: file.bytes.length, changed: file.changed };
    const isFolder = [...this.files.keys()].some((other) => other.startsWith(`${path}/`));
    return isFolder ? { name, kind: 'folder', size: 0, changed: 0 } : null;
  }
}

async function bytesOf(content: FileContent): Promise<Uint8Array> {
  if (typeof content === 'string') return new TextEncoder().encode(content);
  if (content instanceof Uint8Array) return Uint8Array.from(content);
  const pieces: Uint8Array[] = [];
  for await (const piece of content) pieces.push(piece);
  return concatBytes(...pieces);
}
