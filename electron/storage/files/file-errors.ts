import { basename } from 'node:path';
import { messageOf, Refusal } from '../../../shared/refusal';
import { fileRefusal } from '../../../shared/store/disk';

/** What was being done to a file. */
type FileAction = 'read' | 'saved';

const REASONS: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the disk has no room for a file that large',
  EROFS: 'the disk is read-only',
  ENOENT: 'it has been moved or deleted',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file stands where its folder should be',
  EEXIST: 'a file stands where its folder should be',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'it is a link that leads in a circle',
  EBUSY: 'another program is using it',
  EIO: 'the disk reported a fault',
};

const DENIED: Readonly<Record<FileAction, string>> = {
  read: 'you have no permission to read it',
  saved: 'the file or its folder is read-only',
};

// Windows gives the same code for a rename onto a file that is open.
const OR_LOCKED = process.platform === 'win32' ? `, or ${REASONS.EBUSY}` : '';

/** The system's code for an error, such as `ENOENT`. */
export function codeOf(error: unknown): string | null {
  return error instanceof Error && 'code' in error ? String(error.code) : null;
}

/** Whether an error means that there is no such file. */
export function isAbsence(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
}

/** A system error as a sentence that says why. */
export function explain(error: unknown, where: string, action: FileAction): Refusal {
  if (error instanceof Refusal) return error;
  return fileRefusal(basename(where), action, reasonOf(error, action));
}

/** Why a file could not be read or saved, as the end of a sentence. */
export function reasonOf(error: unknown, action: FileAction): string {
  const code = codeOf(error);
  if (code === null) return messageOf(error);
  if (code === 'EACCES' || code === 'EPERM') return DENIED[action] + OR_LOCKED;
  return REASONS[code] ?? `the system reported ${code}`;
}
