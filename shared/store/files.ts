import type { DecodeText } from '../text/decoded-text';
import { t } from '../text/translate';
import { fileRefusal, nameOf, type Disk } from './disk';

const BYTES_PER_MB = 1024 * 1024;

/** Reads whole files from a disk, within limits, and keeps copies of what the app did not write. */
export class Files {
  constructor(
    readonly disk: Disk,
    readonly decodeText: DecodeText,
  ) {}

  /** A whole file, after making sure that it is an ordinary one, of at most `limit` bytes. */
  async read(path: string, limit: number): Promise<Uint8Array> {
    const bytes = await this.readIfPresent(path, limit);
    if (!bytes) throw fileRefusal(path, 'read', t('It has been moved or deleted.'));
    return bytes;
  }

  /** The same, but null for a file that does not exist. */
  async readIfPresent(path: string, limit: number): Promise<Uint8Array | null> {
    const info = await this.disk.stat(path);
    if (!info) return null;
    const refuse = (reason: string): Error => fileRefusal(path, 'read', reason);
    if (info.kind === 'folder') throw refuse(t('It is a folder.'));
    // Opening a pipe would wait for ever, and a device may never end.
    if (info.kind === 'other') throw refuse(t('It is a device or a pipe, not a file.'));
    if (info.size > limit)
      throw refuse(t('It is over the limit of {limit} MB.', { limit: limit / BYTES_PER_MB }));
    return this.disk.read(path);
  }

  /**
   * Keeps the bytes of a file that is about to be replaced, as `scores.old.txt`, `scores.old-2.txt`
   * and so on, but never twice. Gives the copy's name.
   */
  async keepOriginal(path: string, bytes: Uint8Array): Promise<string> {
    for (let number = 1; ; number++) {
      const copy = path.replace(/(\.[^./]*)?$/, `.old${number > 1 ? `-${number}` : ''}$1`);
      const held = await this.disk.stat(copy);
      if (!held) await this.disk.write(copy, bytes);
      const isCopy = held?.size === bytes.length && sameBytes(await this.disk.read(copy), bytes);
      if (!held || isCopy) return nameOf(copy);
    }
  }
}

/** Whether a name is one that {@link Files.keepOriginal} gives. */
export function isOriginalCopy(name: string): boolean {
  return /\.old(-\d+)?\.\w+$/.test(name);
}

/** Whether two files hold the same. */
export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}
