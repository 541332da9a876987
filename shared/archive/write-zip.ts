import { loadZipLibrary } from './zip-library';

// ZIP has no dates before 1980, and a computer's clock may. So every entry has this one.
const ENTRY_DATE = new Date(2000, 0, 1);

/** A file to put in an archive. */
export interface NewZipEntry {
  /** With `/` between its parts. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Takes the next bytes of a file that is being written. It is not called again until it is done. */
export type ByteSink = (bytes: Uint8Array) => void | Promise<void>;

/** Writes a ZIP archive. It asks for an entry only when the one before has gone to the sink. */
export async function writeZip(
  entries: AsyncIterable<NewZipEntry> | Iterable<NewZipEntry>,
  sink: ByteSink,
): Promise<void> {
  const zip = await loadZipLibrary();
  const writer = new zip.ZipWriter(new WritableStream<Uint8Array>({ write: sink }), {
    lastModDate: ENTRY_DATE,
    extendedTimestamp: false,
  });
  for await (const { path, bytes } of entries) {
    await writer.add(path, new zip.Uint8ArrayReader(bytes));
  }
  await writer.close();
}
