import type { ByteSource } from '../../archive/byte-source';
import { isNamedAsHandIn } from '../../challenges/hand-in-names';
import type { HeapFile } from '../../challenges/heap';
import { Refusal } from '../../refusal';
import { t } from '../../text/translate';
import type { Disk, FileInfo } from '../disk';
import type { FileHandle } from '../file-handle';

const FILE_LIMIT = 10_000;

/** What a player picked or dropped, with the files in and below each folder in its place. */
export async function heapOf(disk: Disk, picked: readonly FileHandle[]): Promise<HeapFile[]> {
  const heap: HeapFile[] = [];

  async function add(token: string, path: string, info: FileInfo | null): Promise<void> {
    if (info?.kind === 'folder') {
      const inside = (await disk.list(token)).sort((a, b) => (a.name < b.name ? -1 : 1));
      for (const each of inside) await add(`${token}/${each.name}`, `${path}/${each.name}`, each);
      return;
    }
    const chosen = !path.includes('/');
    if (info?.kind === 'other' && !chosen && !isNamedAsHandIn(path)) return;
    heap.push({ path, chosen, open: () => sourceAt(disk, token, info) });
    if (heap.length > FILE_LIMIT) {
      throw new Refusal(
        t('That is more than the limit of {limit, number} files at once.', { limit: FILE_LIMIT }),
      );
    }
  }

  for (const { token, name } of picked) await add(token, name, await disk.stat(token));
  return heap;
}

function sourceAt(disk: Disk, path: string, info: FileInfo | null): ByteSource {
  if (!info) throw new Refusal(t('It has been moved or deleted.'));
  // Opening a pipe would wait for ever, and a device may never end.
  if (info.kind === 'other') throw new Refusal(t('It is not an ordinary file.'));
  return { size: info.size, read: (offset, length) => disk.read(path, offset, offset + length) };
}
