import { createHash } from 'node:crypto';
// The build for Node declares a `require` of its own, which clashes with the bundler's.
import { unzipSync, zipSync } from 'fflate/browser';
import * as v from 'valibot';
import { messageOf, Refusal } from '../../shared/refusal';
import { grouped, quoted } from '../../shared/text/wording';

/** The files of a backup, by their paths in the data folder, with `/` between the parts. */
export type BackupFiles = ReadonlyMap<string, Buffer>;

const LIMIT_MB = 1024;
const FILE_LIMIT = 60_000;
const FORMAT = 1;
const MANIFEST = 'backup.json';

/** The most that a backup may hold, packed or unpacked. */
export const BACKUP_LIMIT_BYTES = LIMIT_MB * 1024 * 1024;

/** Counts files against a backup's limits, and refuses the first that is too much. */
export class Allowance {
  private files = 0;
  private bytes = 0;

  /** Takes one file of this size. */
  spend(bytes: number): void {
    if (++this.files > FILE_LIMIT || (this.bytes += bytes) > BACKUP_LIMIT_BYTES) {
      throw new Refusal(
        `A backup holds at most ${grouped(FILE_LIMIT)} files and ${grouped(LIMIT_MB)} MB.`,
      );
    }
  }
}

/** A ZIP archive of some files, with a manifest of their checksums. */
export function packArchive(files: BackupFiles): Uint8Array {
  const checksums = Object.fromEntries([...files].map(([path, bytes]) => [path, sha256(bytes)]));
  const manifest = JSON.stringify({ format: FORMAT, files: checksums }, null, 2);
  return zipSync({ [MANIFEST]: Buffer.from(manifest), ...Object.fromEntries(files) });
}

/** The files of such an archive, in the manifest's order. Refuses one that differs from it at all. */
export function unpackArchive(archive: Uint8Array): BackupFiles {
  const entries = unzip(archive);
  const listed = readManifest(entries.get(MANIFEST));
  for (const path of entries.keys()) {
    if (path !== MANIFEST && !listed.has(path)) {
      throw new Refusal(`It holds ${quoted(path)}, which is not in its list of files.`);
    }
  }
  return new Map(
    Array.from(listed, ([path, checksum]) => {
      const bytes = entries.get(path);
      if (bytes && sha256(bytes) === checksum) return [path, bytes];
      throw new Refusal(`It is damaged: ${quoted(path)} ${bytes ? 'has changed' : 'is missing'}.`);
    }),
  );
}

/** A checksum, in hexadecimal. */
export function sha256(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

function unzip(archive: Uint8Array): Map<string, Buffer> {
  const allowance = new Allowance();
  try {
    // The sizes are summed before anything is unpacked, and no file is unpacked past its size.
    unzipSync(archive, {
      filter({ size, originalSize }) {
        allowance.spend(Math.max(size, originalSize));
        return false;
      },
    });
    const entries = Object.entries(
      unzipSync(archive, { filter: ({ name }) => !name.endsWith('/') }),
    );
    return new Map(entries.map(([path, bytes]) => [path, Buffer.from(bytes)]));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`It is not a backup, or is damaged or cut short (${messageOf(error)}).`);
  }
}

function readManifest(bytes: Buffer | undefined): Map<string, string> {
  if (!bytes) throw new Refusal('It is an archive, but not a backup made by Rewind Arcade.');
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), bytes.toString()).output;
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), json)) {
    throw new Refusal('It is from a newer version of Rewind Arcade.');
  }
  if (
    !v.is(v.object({ format: v.literal(FORMAT), files: v.record(v.string(), v.string()) }), json)
  ) {
    throw new Refusal('It is damaged: its list of files cannot be read.');
  }
  return new Map(Object.entries(json.files));
}
