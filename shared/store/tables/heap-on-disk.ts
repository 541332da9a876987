import { isNamedAsHandIn } from '../../challenges/hand-in-names';
import type { HeapFile } from '../../challenges/heap';
import { Refusal } from '../../refusal';
import { t } from '../../text/translate';
import { sourceAt, type Disk } from '../disk';
import type { FileHandle } from '../file-handle';

/** How a heap is gathered. */
interface Gathering {
  /** More files than this are refused. */
  readonly limit: number;
  /** Spells the path by which reports call a file in a folder. */
  readonly join: (folder: string, name: string) => string;
}

const IN_WINDOW: Gathering = { limit: 10_000, join: (folder, name) => `${folder}/${name}` };

/** What a user chose, with the files in and below each folder in its place. */
export async function heapOnDisk(
  disk: Disk,
  chosen: readonly FileHandle[],
  { limit, join } = IN_WINDOW,
): Promise<HeapFile[]> {
  const heap: HeapFile[] = [];
  async function addFolder(token: string, path: string): Promise<void> {
    const inside = await disk.list(token).catch((error: Error) => {
      heap.push({ path, chosen: true, open: () => Promise.reject(error) });
      return [];
    });
    for (const { name, kind } of inside.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (kind === 'other' && !isNamedAsHandIn(name)) continue;
      await add(`${token}/${name}`, join(path, name), kind === 'folder', false);
    }
  }
  async function add(
    token: string,
    path: string,
    isFolder: boolean,
    chosen: boolean,
  ): Promise<void> {
    if (isFolder) return addFolder(token, path);
    if (heap.push({ path, chosen, open: () => sourceAt(disk, token) }) > limit)
      throw new Refusal(
        t('That is more than the limit of {limit, number} files at once.', { limit }),
      );
  }
  for (const { token, name } of chosen) {
    const info = await disk.stat(token).catch(() => null);
    await add(token, name, info?.kind === 'folder', true);
  }
  return heap;
}
