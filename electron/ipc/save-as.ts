import type { FileHandle } from '../../shared/ipc';
import type { FileKind } from '../window/file-dialogs';
import type { Parts } from './parts';

/** Shows the Save dialog, and has `write` fill the file. Null if the dialog was cancelled. */
export async function saveAs(
  { dialogs, files }: Parts,
  kind: FileKind,
  name: string,
  write: (path: string) => Promise<void>,
): Promise<FileHandle | null> {
  const path = await dialogs.pickTarget(kind, name);
  if (path !== null) await write(path);
  return files.handleOrNull(path);
}
