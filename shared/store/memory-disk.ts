import { t } from '../text/translate';
import { fileRefusal, type FileContent } from './disk';
import { bytesOf, FlatDisk, nextChange, type FlatFile } from './flat-disk';

/** A disk that lasts as long as the program does. */
export class MemoryDisk extends FlatDisk<FlatFile & { readonly bytes: Uint8Array }> {
  private lastChange = 0;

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
}
