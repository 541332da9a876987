import type { PickedFile } from './storage/outside-files';

declare global {
  interface DataTransferItem {
    /** Only Chromium has it. */
    getAsFileSystemHandle?(): Promise<Handle | null>;
  }
}

type Handle =
  FileSystemFileHandle | (FileSystemDirectoryHandle & { values(): AsyncIterable<Handle> });

/** Whether files are being dragged, and not text or a link. */
export function hasFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

/** The files of a drop, with all that is in its folders. */
export async function droppedFiles({ items }: DataTransfer): Promise<PickedFile[]> {
  const found = Array.from(items).map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return file ? [{ path: file.name, file }] : [];
    // Chromium refuses a folder's entries to a page that was opened from the disk.
    const handle = await item.getAsFileSystemHandle?.();
    return handle ? filesOfHandle(handle, handle.name) : filesOfEntry(entry);
  });
  return (await Promise.all(found)).flat();
}

async function filesOfHandle(handle: Handle, path: string): Promise<PickedFile[]> {
  if (handle.kind === 'file') return [{ path, file: await handle.getFile() }];
  const found: PickedFile[] = [];
  for await (const inside of handle.values())
    found.push(...(await filesOfHandle(inside, `${path}/${inside.name}`)));
  return found;
}

async function filesOfEntry(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (isFile(entry)) {
    const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const found: PickedFile[] = [];
  const reader = isFolder(entry) && entry.createReader();
  // A folder gives its entries in batches, and then an empty one.
  while (reader) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) break;
    for (const inside of batch) found.push(...(await filesOfEntry(inside)));
  }
  return found;
}

const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
