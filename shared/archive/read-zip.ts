import type * as Zip from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Refusal } from '../refusal';
import { t } from '../text/translate';
import type { ByteSource } from './byte-source';
import { loadZipLibrary } from './zip-library';

const BYTES_PER_MB = 1024 * 1024;

// The list of an archive's files is read in one piece. Nothing else that is read comes near this.
const LIST_LIMIT_MB = 32;

// What macOS and Windows leave in a folder or add to an archive.
const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;

/** A file in an archive. It weighs some kilobytes, so keep its path and not the entry itself. */
export interface ZipEntry {
  /** With `/` between its parts. It is the archive's own word, and may hold `..`. */
  readonly path: string;
  /** The unpacked size that the archive declares. `read` never gives more. */
  readonly size: number;
  /** Unpacks the file. Refuses one of more than `limit` bytes, and one that is damaged. */
  read(limit: number): Promise<Uint8Array>;
}

/** Whether a path is that of a file which an operating system made for its own use. */
export function isSystemFile(path: string): boolean {
  return SYSTEM_FILE.test(path);
}

/**
 * The files of a ZIP archive in its own order, without folders and system files. Nothing is unpacked
 * until it is read. An archive of more than `entryLimit` entries is refused before the first.
 * Refusals say "it", and leave naming the archive or the file to the caller.
 */
export async function* readZip(source: ByteSource, entryLimit: number): AsyncGenerator<ZipEntry> {
  const zip = await loadZipLibrary();
  const reader = new zip.ZipReader(readerOf(zip, source), { filenameValidation: 'tolerant' });
  let count = 0;
  try {
    const entries = reader.getEntriesGenerator({ onprogress: (_, total) => void (count = total) });
    for await (const entry of entries) {
      if (count > entryLimit) {
        throw new Refusal(
          t('It holds more than the limit of {limit, number} files.', { limit: entryLimit }),
        );
      }
      const path = entry.filename.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
      if (entry.directory || path.endsWith('/') || isSystemFile(path)) continue;
      yield { path, size: entry.uncompressedSize, read: (limit) => unpack(zip, entry, limit) };
    }
  } catch (error) {
    throw asRefusal(error, t('It is not a ZIP archive, or it is damaged or cut short.'));
  }
}

// The library stops unpacking as soon as a file grows past its declared size.
async function unpack(zip: typeof Zip, entry: Zip.FileEntry, limit: number): Promise<Uint8Array> {
  if (entry.encrypted) throw new Refusal(t('It is locked with a password.'));
  if (Math.max(entry.uncompressedSize, entry.compressedSize / 2) > limit) {
    throw new Refusal(
      t('It is larger than the limit of {limit, number} MB.', { limit: limit / BYTES_PER_MB }),
    );
  }
  try {
    return await entry.getData(new zip.Uint8ArrayWriter(), { checkCrc32: true });
  } catch (error) {
    const isUnknown = error instanceof Error && error.message === zip.ERR_UNSUPPORTED_COMPRESSION;
    throw asRefusal(
      error,
      isUnknown
        ? t('It is packed in an unusual way. Unpack the archive with another program first.')
        : t('It is damaged in the archive.'),
    );
  }
}

function readerOf(zip: typeof Zip, source: ByteSource): Zip.Reader<ByteSource> {
  const reader = new zip.Reader(source);
  reader.size = source.size;
  reader.readUint8Array = async (offset, wanted) => {
    const length = Math.max(0, Math.min(wanted, source.size - offset));
    if (length > LIST_LIMIT_MB * BYTES_PER_MB) {
      throw new Refusal(
        t('Its list of files is larger than the limit of {limit, number} MB.', {
          limit: LIST_LIMIT_MB,
        }),
      );
    }
    return source.read(offset, length);
  };
  return reader;
}

function asRefusal(error: unknown, message: string): Refusal {
  return error instanceof Refusal ? error : new Refusal(message, { cause: error });
}
