import { t } from '../text/translate';
import { fileRefusal, type Disk, type FileContent, type FileInfo } from './disk';
import { bytesOf, infoAt, listAmong, nextChange, type FlatFile } from './flat-disk';

/** A disk that lasts as long as the program does. */
export class MemoryDisk implements Disk {
  private readonly files = new Map<string, FlatFile & { readonly bytes: Uint8Array }>();
  private lastChange = 0;

  async stat(path: string): Promise<FileInfo | null> {
    const file = this.files.get(path);
    return infoAt(path, file, !file && (await this.list(path)).length > 0);
  }

  list(folder: string): Promise<FileInfo[]> {
    return Promise.resolve(listAmong(this.files.values(), folder));
  }

  read(path: string, from?: number, to?: number): Promise<Uint8Array> {
    const file = this.files.get(path);
    return file
      ? Promise.resolve(file.bytes.slice(from, to))
      : Promise.reject(fileRefusal(path, 'read', t('It has been moved or deleted.')));
  }

  async write(path: string, content: FileContent): Promise<void> {
    const bytes = await bytesOf(content);
    this.lastChange = nextChange(this.lastChange);
    this.files.set(path, { path, bytes, size: bytes.length, changed: this.lastChange });
  }

  remove(path: string): Promise<void> {
    this.files.delete(path);
    return Promise.resolve();
  }
}
