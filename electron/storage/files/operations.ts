// Every operation that another program's lock can get in the way of, each of them patient. They
// throw the system's own errors, which `explain` turns into sentences.

import * as fs from 'node:fs';
import { join } from 'node:path';
import type { FileContent } from '../../../shared/store/disk';
import { isAbsence } from './file-errors';
import { patiently, patientlySync } from './patience';

/** Opens a file for `read`, and closes it afterwards. `read` starts afresh if it meets a lock. */
export function withOpenFile<T>(path: string, read: (descriptor: number) => T): T {
  return patientlySync(() => {
    const descriptor = fs.openSync(path, 'r');
    try {
      return read(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  });
}

/** A whole file that is known to be small, such as one of the app's. */
export function readWholeFileSync(path: string): Buffer {
  return patientlySync(() => fs.readFileSync(path));
}

/** The names in a folder; none if there is no such folder. */
export function listFolder(folder: string): string[] {
  try {
    return patientlySync(() => fs.readdirSync(folder));
  } catch (error) {
    if (isAbsence(error)) return [];
    throw error;
  }
}

/** The folders in a folder, but for links; none if it cannot be read. */
export function subfoldersOf(folder: string): string[] {
  try {
    const entries = fs.readdirSync(folder, { withFileTypes: true });
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  } catch {
    return [];
  }
}

/** Deletes a folder that is empty. */
export function deleteFolder(path: string): Promise<void> {
  return patiently(() => fs.promises.rmdir(path));
}

/** Makes a folder and its parents, unless it is there. */
export function makeFolder(folder: string): void {
  // Windows refuses even a recursive `mkdir` of a drive's root, such as a USB stick's.
  if (!fs.existsSync(folder)) patientlySync(() => fs.mkdirSync(folder, { recursive: true }));
}

/** Opens a file that must not exist yet. Only a `PendingFile` should. */
export function createFile(path: string, mode?: number): Promise<fs.promises.FileHandle> {
  return fs.promises.open(path, 'wx', mode);
}

/** Writes the whole of such a file. */
export function fillFile(file: fs.promises.FileHandle, content: FileContent): Promise<void> {
  return fs.promises.writeFile(file, content);
}

/** Adds to the end of a file, which is made if need be. */
export function appendToFileSync(path: string, text: string): void {
  patientlySync(() => fs.appendFileSync(path, text));
}

/** Renames a file or a folder. A file of the new name is replaced. */
export function moveFile(from: string, to: string): Promise<void> {
  return patiently(() => fs.promises.rename(from, to));
}

/** Deletes a file. One that is gone already is no fault. */
export async function deleteFile(path: string): Promise<void> {
  try {
    await patiently(() => fs.promises.unlink(path));
  } catch (error) {
    if (!isAbsence(error)) throw error;
  }
}

/** Makes a folder's renames survive a power cut, where it can: Windows and network disks cannot. */
export async function flushFolder(folder: string): Promise<void> {
  const handle = await fs.promises.open(folder, 'r').catch(() => null);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

/** Whether anything can be written in a folder, which is made if need be. */
export function isWritable(folder: string): boolean {
  try {
    makeFolder(folder);
    const probe = fs.mkdtempSync(join(folder, 'rewind-arcade-'));
    patientlySync(() => fs.rmdirSync(probe));
    return true;
  } catch {
    return false;
  }
}
