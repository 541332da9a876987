import * as v from 'valibot';
import type { ByteSource } from '../archive/byte-source';
import { readZip, type ZipEntry } from '../archive/read-zip';
import { messageOf, Refusal } from '../refusal';
import { SIZE_LIMIT_BYTES } from '../replay/limits';
import { nameOf } from '../store/disk';
import { FlatDisk, type FlatFile } from '../store/flat-disk';
import { t } from '../text/translate';
import { quoted } from '../text/wording';
import { checkLimits, sha256Of, FILE_LIMIT, FORMAT, isBackedUp, MANIFEST } from './contents';

// An archive that was zipped again has entries for folders, and on macOS a second for each file.
const ENTRY_LIMIT = 3 * FILE_LIMIT;

const JSON_TEXT = v.pipe(v.string(), v.parseJson());
const NEWER = v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) });
const LISTING = v.object({ format: v.number(), files: v.record(v.string(), v.string()) });

/** A backup as the data folder that it was made of. A file is unpacked only when it is read. */
export class BackupDisk extends FlatDisk<FlatFile & { readonly entry: ZipEntry }> {
  /** A file is often read in parts, and then whole. */
  private last: { readonly path: string; readonly bytes: Uint8Array } | null = null;

  /**
   * Checks a backup from end to end, or refuses it with the cause. Nothing is unpacked until the
   * names and sizes of all its files have been found in order.
   */
  static async open(source: ByteSource): Promise<BackupDisk> {
    const { found, checksums } = await listingOf(source);
    const disk = new BackupDisk();
    for (const path of checksums.keys()) {
      if (!isBackedUp(path))
        throw new Refusal(t('It holds {file}, which no backup does.', { file: quoted(path) }));
      const entry = found.get(pathKey(path));
      if (!entry) throw new Refusal(t('It is damaged: {file} is missing.', { file: quoted(path) }));
      disk.files.set(path, { path, entry, size: entry.size, changed: 0 });
    }
    for (const path of disk.files.keys()) found.delete(pathKey(path));
    for (const path of found.keys())
      throw new Refusal(
        t('It holds {file}, which is not in its list of files.', { file: quoted(path) }),
      );
    checkLimits([...disk.files.values()]);

    for (const [path, checksum] of checksums) {
      if ((await sha256Of(await disk.read(path))) !== checksum)
        throw new Refusal(t('It is damaged: {file} has changed.', { file: quoted(path) }));
    }
    return disk;
  }

  async read(path: string, from?: number, to?: number): Promise<Uint8Array> {
    const entry = this.files.get(path)?.entry;
    if (!entry) throw new Refusal(t('It is damaged: {file} is missing.', { file: quoted(path) }));
    try {
      if (this.last?.path !== path) this.last = { path, bytes: await entry.read(Infinity) };
      return this.last.bytes.subarray(from, to);
    } catch (error) {
      throw new Refusal(
        t('{file} cannot be unpacked. {cause}', { file: quoted(path), cause: messageOf(error) }),
      );
    }
  }

  write(path: string): Promise<void> {
    return Promise.reject(new Error(`A backup is only read, so ${path} cannot be changed.`));
  }
}

/** An archive's files by their paths in the data folder, and the checksums that its manifest lists. */
async function listingOf(
  source: ByteSource,
): Promise<{ found: Map<string, ZipEntry>; checksums: Map<string, string> }> {
  const all: ZipEntry[] = [];
  for await (const entry of readZip(source, ENTRY_LIMIT)) all.push(entry);
  const manifest = all.find(({ path }) => nameOf(path) === MANIFEST);
  if (!manifest) throw new Refusal(t('It is an archive, but not a backup made by Rewind Arcade.'));

  const text = new TextDecoder().decode(await manifest.read(SIZE_LIMIT_BYTES));
  const json = v.safeParse(JSON_TEXT, text).output;
  if (v.is(NEWER, json)) throw new Refusal(t('It is from a newer version of Rewind Arcade.'));
  if (!v.is(LISTING, json))
    throw new Refusal(t('It is damaged: its list of files cannot be read.'));

  // Zipping a folder puts its name before every path.
  const top = manifest.path.slice(0, -MANIFEST.length);
  const keyOf = ({ path }: ZipEntry): string =>
    pathKey(path.startsWith(top) ? path.slice(top.length) : path);
  return {
    found: new Map(all.filter((entry) => entry !== manifest).map((entry) => [keyOf(entry), entry])),
    checksums: new Map(Object.entries(json.files)),
  };
}

// macOS takes accented letters apart.
function pathKey(path: string): string {
  return path.normalize();
}
