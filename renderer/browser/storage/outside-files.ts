import { OUTSIDE_FOLDER } from '../../../shared/store/data-layout';
import { fileRefusal, nameOf, type FileContent } from '../../../shared/store/disk';
import { handleOf, type FileHandle } from '../../../shared/store/file-handle';
import { bytesOf, FlatDisk, listAmong, type FlatFile } from '../../../shared/store/flat-disk';
import { t } from '../../../shared/text/translate';

// A phone may still be asking where the file should go.
const DOWNLOAD_MILLISECONDS = 60_000;

/** A file that the player picked or dropped. Its path begins with the folder that it came in, if any. */
export interface PickedFile {
  readonly path: string;
  readonly file: File;
}

/** The files that the player has handed to the page, as `outside/NUMBER/NAME`. A write is a download. */
export class OutsideFiles extends FlatDisk<FlatFile & { readonly file: File }> {
  private places = 0;

  /** Takes some files, and gives a handle for each one, or for the folder that it came in. */
  add(picked: readonly PickedFile[]): FileHandle[] {
    const place = this.newPlace();
    for (const { path: inside, file } of picked) {
      const path = `${place}/${inside}`;
      this.files.set(path, { path, file, size: file.size, changed: file.lastModified });
    }
    return listAmong(this.files.values(), place).map(({ name }) => handleOf(`${place}/${name}`));
  }

  /** A file to write, which the browser will download under this name. */
  target(name: string): FileHandle {
    return handleOf(`${this.newPlace()}/${name}`);
  }

  async read(path: string, from?: number, to?: number): Promise<Uint8Array> {
    const piece = this.files.get(path)?.file.slice(from, to);
    const bytes = await piece?.arrayBuffer().catch(() => undefined);
    if (!bytes) throw fileRefusal(path, 'read', t('It has been moved, changed or deleted.'));
    return new Uint8Array(bytes);
  }

  async write(path: string, content: FileContent): Promise<void> {
    // With any other type, a phone would add an extension of its own.
    const file = new Blob([await bytesOf(content)], { type: 'application/octet-stream' });
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: nameOf(path) }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  }

  private newPlace(): string {
    return `${OUTSIDE_FOLDER}/${this.places++}`;
  }
}
