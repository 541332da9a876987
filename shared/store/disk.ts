import type { ByteSource } from '../archive/byte-source';
import { Refusal } from '../refusal';
import { printable } from '../text/printable';
import { t } from '../text/translate';

/** What a disk knows of a name without reading it. */
export interface FileInfo {
  readonly name: string;
  /** A `link` leads to a file. `other` is a device, a pipe, or a link to anything else. */
  readonly kind: 'file' | 'link' | 'folder' | 'other';
  readonly size: number;
  /** In milliseconds since 1970. */
  readonly changed: number;
}

/** Text is written as UTF-8. Pieces that end in an error call the write off. */
export type FileContent = string | Uint8Array | AsyncIterable<Uint8Array>;

/**
 * All that the store needs of the place where it keeps things. A path is relative to the data folder,
 * and has `/` between its parts. A failure is a `Refusal` that names the file and the cause.
 */
export interface Disk {
  /** Null if nothing has that path. */
  stat(path: string): Promise<FileInfo | null>;
  /** What is directly in a folder, in no order. A folder that does not exist is empty. */
  list(folder: string): Promise<FileInfo[]>;
  /** A file's bytes, or those from `from` up to `to`. */
  read(path: string, from?: number, to?: number): Promise<Uint8Array>;
  /** Replaces a file in one step: whatever happens, it holds all of the old content or of the new. */
  write(path: string, content: FileContent): Promise<void>;
  /** Deletes a file, or a folder that is empty. One that is gone already is no fault. */
  remove(path: string): Promise<void>;
}

/** A path's last part. */
export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Says that a file could not be read or saved, and why in a whole sentence. It names no folder. */
export function fileRefusal(path: string, action: 'read' | 'saved', reason: string): Refusal {
  const values = { file: printable(nameOf(path)), reason };
  return new Refusal(
    action === 'read'
      ? t('{file} could not be read. {reason}', values)
      : t('{file} could not be saved. {reason}', values),
  );
}

/** The files in a folder and in all the folders inside it, each with its path. */
export async function filesBelow(
  disk: Disk,
  folder: string,
): Promise<(FileInfo & { readonly path: string })[]> {
  const found = [];
  for (const info of await disk.list(folder)) {
    const path = `${folder}/${info.name}`;
    if (info.kind === 'folder') found.push(await filesBelow(disk, path));
    else if (info.kind !== 'other') found.push({ ...info, path });
  }
  return found.flat();
}

/** A file, to be read a piece at a time. A refusal gives only the cause, and leaves the name to the caller. */
export async function sourceAt(disk: Disk, path: string): Promise<ByteSource> {
  const info = await disk.stat(path);
  if (!info) throw new Refusal(t('It has been moved or deleted.'));
  // Opening a pipe would wait for ever, and a device may never end.
  if (info.kind !== 'file' && info.kind !== 'link')
    throw new Refusal(t('It is not an ordinary file.'));
  const { size } = info;
  return {
    size,
    read: (offset, length) => disk.read(path, offset, Math.min(size, offset + length)),
  };
}
