import type { Disk, FileInfo } from '../store/disk';
import { sameBytes } from '../store/files';
import { fileNameKey, toFileName } from '../text/file-name';

/** Adds files to a folder, under names that are free there on any system. */
export class FolderAdditions {
  /** How many have been added. */
  count = 0;
  private readonly taken = new Set(this.held.map(({ name }) => fileNameKey(name)));

  constructor(
    private readonly disk: Disk,
    private readonly folder: string,
    /** What the folder had before. */
    private readonly held: readonly FileInfo[],
  ) {}

  /** Writes a file, unless the folder had the same under any name. Gives the name that it has there. */
  async add(wanted: string, bytes: Uint8Array): Promise<string> {
    for (const { name, kind, size } of this.held) {
      if (kind !== 'file' || size !== bytes.length) continue;
      if (sameBytes(await this.disk.read(`${this.folder}/${name}`), bytes)) return name;
    }
    const name = this.claim(wanted);
    await this.disk.write(`${this.folder}/${name}`, bytes);
    return name;
  }

  /** A free name that is like the wanted one, for a file that the caller then writes. */
  claim(wanted: string): string {
    const dot = wanted.lastIndexOf('.');
    const [stem, extension] = [wanted.slice(0, dot), wanted.slice(dot + 1)];
    const plain = toFileName(stem, extension);
    const isTaken = this.taken.has(fileNameKey(plain));
    const name = isTaken ? toFileName(stem, extension, [...this.taken]) : plain;
    this.taken.add(fileNameKey(name));
    this.count++;
    return name;
  }
}
