import { basename } from 'node:path';
import { messageOf, Refusal } from '../../../shared/refusal';
import { fileRefusal } from '../../../shared/store/disk';
import { msg, t } from '../../../shared/text/translate';

/** What was being done to a file. */
type FileAction = 'read' | 'saved';

const REASONS: Readonly<Record<string, string>> = {
  ENOSPC: msg('The disk is full.'),
  EDQUOT: msg('Your share of the disk is full.'),
  EFBIG: msg('The disk has no room for a file that large.'),
  EROFS: msg('The disk is read-only.'),
  ENOENT: msg('It has been moved or deleted.'),
  EISDIR: msg('It is a folder.'),
  ENOTDIR: msg('A file stands where its folder should be.'),
  EEXIST: msg('A file stands where its folder should be.'),
  ENAMETOOLONG: msg('Its name is too long.'),
  ELOOP: msg('It is a link that leads in a circle.'),
  EBUSY: msg('Another program is using it.'),
  EIO: msg('The disk reported a fault.'),
};

const DENIED: Readonly<Record<FileAction, string>> = {
  read: msg('You have no permission to read it.'),
  saved: msg('The file or its folder is read-only.'),
};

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

/** Why a file could not be read or saved, as a sentence. */
export function reasonOf(error: unknown, action: FileAction): string {
  const code = codeOf(error);
  if (code === null) return messageOf(error);
  if (code === 'EACCES' || code === 'EPERM') {
    // Windows gives the same code for a rename onto a file that is open.
    const orLocked = process.platform === 'win32' ? [t('Or another program is using it.')] : [];
    return [t(DENIED[action]), ...orLocked].join(' ');
  }
  const reason = REASONS[code];
  return reason ? t(reason) : t('The system reported {code}.', { code });
}
