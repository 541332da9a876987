import { loadZipLibrary } from './zip-library';

// ZIP has no dates before 1980, and a computer's clock may. So every entry has this one.
const ENTRY_DATE = new Date(2000, 0, 1);

/** A file to put in an archive. */
export interface NewZipEntry {
  /** With `/` between its parts. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** The bytes of a ZIP archive. It is made only as fast as they are taken, and a failure ends them. */
export function writeZip(
  entries: AsyncIterable<NewZipEntry> | Iterable<NewZipEntry>,
): AsyncIterable<Uint8Array> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start: (stream) => void fill().catch((error: unknown) => stream.error(error)),
  });
  async function fill(): Promise<void> {
    const zip = await loadZipLibrary();
    const writer = new zip.ZipWriter(writable, {
      lastModDate: ENTRY_DATE,
      extendedTimestamp: false,
    });
    for await (const { path, bytes } of entries)
      await writer.add(path, new zip.Uint8ArrayReader(bytes));
    await writer.close();
  }
  return readable;
}
