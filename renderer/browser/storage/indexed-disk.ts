import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import {
  fileRefusal,
  type Disk,
  type FileContent,
  type FileInfo,
} from '../../../shared/store/disk';
import {
  bytesOf,
  infoAt,
  listAmong,
  nextChange,
  type FlatFile,
} from '../../../shared/store/flat-disk';
import { t } from '../../../shared/text/translate';

// Apart, so that listing a folder reads no file.
interface Tables extends DBSchema {
  files: { key: string; value: FlatFile };
  contents: { key: string; value: Uint8Array };
}

const BOTH = ['files', 'contents'] as const;

/** A disk in one of the browser's IndexedDB databases. */
export class IndexedDisk implements Disk {
  private isSuperseded = false;

  private constructor(private readonly database: IDBPDatabase<Tables>) {
    // A newer page is waiting for the database, and this one must not write to it again.
    database.addEventListener('versionchange', () => {
      this.isSuperseded = true;
      database.close();
    });
  }

  /** Opens a database. The browser refuses with a `VersionError` if a later version has opened it. */
  static async open(name: string, version: number): Promise<IndexedDisk> {
    const database = await openDB<Tables>(name, version, {
      upgrade(created, versionBefore) {
        if (versionBefore > 0) return;
        created.createObjectStore('files', { keyPath: 'path' });
        created.createObjectStore('contents');
      },
    });
    return new IndexedDisk(database);
  }

  stat(path: string): Promise<FileInfo | null> {
    return this.explaining(path, 'read', async () => {
      const { store } = this.database.transaction('files');
      const [file, inside] = await Promise.all([store.get(path), store.getKey(below(path))]);
      return infoAt(path, file, inside !== undefined);
    });
  }

  list(folder: string): Promise<FileInfo[]> {
    return this.explaining(folder, 'read', async () =>
      listAmong(await this.database.getAll('files', folder ? below(folder) : null), folder),
    );
  }

  async read(path: string, from?: number, to?: number): Promise<Uint8Array> {
    const bytes = await this.explaining(path, 'read', () => this.database.get('contents', path));
    if (!bytes) throw fileRefusal(path, 'read', t('It has been moved or deleted.'));
    return bytes.subarray(from, to);
  }

  async write(path: string, content: FileContent): Promise<void> {
    const bytes = await bytesOf(content);
    await this.explaining(path, 'saved', async () => {
      const changed = nextChange((await this.database.get('files', path))?.changed);
      const change = this.database.transaction(BOTH, 'readwrite');
      await Promise.all([
        change.done,
        change.objectStore('contents').put(bytes, path),
        change.objectStore('files').put({ path, size: bytes.length, changed }),
      ]);
    });
  }

  async remove(path: string): Promise<void> {
    await this.explaining(path, 'saved', () => {
      const change = this.database.transaction(BOTH, 'readwrite');
      return Promise.all([
        change.done,
        ...BOTH.map((name) => change.objectStore(name).delete(path)),
      ]);
    });
  }

  private async explaining<Result>(
    path: string,
    action: 'read' | 'saved',
    work: () => Promise<Result>,
  ): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      throw fileRefusal(path, action, this.reasonFor(error));
    }
  }

  private reasonFor(error: unknown): string {
    if (this.isSuperseded) return t('A newer Rewind Arcade has been opened in this browser.');
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    return isFull
      ? t('The browser’s storage is full.')
      : t('The browser’s storage does not answer.');
  }
}

// "0" is the character after "/".
function below(folder: string): IDBKeyRange {
  return IDBKeyRange.bound(`${folder}/`, `${folder}0`, false, true);
}
