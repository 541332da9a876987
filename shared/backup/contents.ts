// What a backup may hold. It is a ZIP archive of files of the data folder, under their paths there.
import { bytesToHex } from '@noble/hashes/utils';
import { OLD_FOLDERS, PARKED_FILE } from '../migration/old-layout';
import { Refusal } from '../refusal';
import { SIZE_LIMIT_BYTES } from '../replay/limits';
import { SCORE_FILE_LIMIT_BYTES } from '../scores/score-row';
import {
  KEY_FILE,
  LEDGER_FOLDER,
  PACKS_FOLDER,
  REPLAYS_FOLDER,
  SCORE_FILE,
  SETTINGS_FILE,
} from '../store/data-layout';
import { isPackId } from '../store/packs/pack-id';
import { t } from '../text/translate';
import { quoted } from '../text/wording';

const BYTES_PER_MB = 1024 * 1024;
const TOTAL_LIMIT_MB = 1024;

/** The most files that a backup holds. */
export const FILE_LIMIT = 60_000;

/** Lists every other file, with its checksum. */
export const MANIFEST = 'backup.json';

/** Release 2 wrote format 1, which has no ledger. */
export const FORMAT = 2;

/** The files at the top of the data folder that are backed up as they are. */
export const SINGLE_FILES = [SCORE_FILE, KEY_FILE, PARKED_FILE];

/** The folders that are backed up. The old ones are there only until the folder has been migrated. */
export const FOLDERS = [LEDGER_FOLDER, REPLAYS_FOLDER, PACKS_FOLDER, ...OLD_FOLDERS];

const PLAIN_NAME = /^[^.\\][^\\]*$/;

// What is merged with a file here must leave that file under its own limit.
const SIZE_LIMITS = new Map([
  [SETTINGS_FILE, 2 * BYTES_PER_MB],
  [SCORE_FILE, SCORE_FILE_LIMIT_BYTES / 2],
  [LEDGER_FOLDER, 32 * BYTES_PER_MB],
]);

/** Whether a backup has a place for a file of this path. */
export function isBackedUp(path: string): boolean {
  const [top = '', ...below] = path.split('/');
  const [name, ...deeper] = below;
  if (name === undefined) return top === SETTINGS_FILE || SINGLE_FILES.includes(top);
  if (!below.every((part) => PLAIN_NAME.test(part))) return false;
  if (OLD_FOLDERS.includes(top)) return /\.(rewind|json|txt)$/.test(path);
  if (deeper.length > 0) return false;
  if (top === REPLAYS_FOLDER) return /\.(rewind|xml)$/i.test(name);
  if (top === PACKS_FOLDER) return isPackId(name);
  return top === LEDGER_FOLDER && /^[a-z-]+\.jsonl$/.test(name);
}

/** The most bytes that a backup's file may have. */
export function sizeLimitOf(path: string): number {
  return SIZE_LIMITS.get(path.replace(/\/.*/s, '')) ?? SIZE_LIMIT_BYTES;
}

/** Refuses files that are more than a backup may hold. */
export function checkLimits(files: readonly { path: string; size: number }[]): void {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (files.length > FILE_LIMIT || total > TOTAL_LIMIT_MB * BYTES_PER_MB) {
    throw new Refusal(
      t('A backup holds at most {files, number} files and {size, number} MB.', {
        files: FILE_LIMIT,
        size: TOTAL_LIMIT_MB,
      }),
    );
  }
  const large = files.find(({ path, size }) => size > sizeLimitOf(path));
  if (!large) return;
  const limit = sizeLimitOf(large.path) / BYTES_PER_MB;
  throw new Refusal(
    t('{file} is over the limit of {limit, number} MB.', { file: quoted(large.path), limit }),
  );
}

/** A file's SHA-256. The platform's own is several times as fast as any in JavaScript. */
export async function sha256Of(bytes: Uint8Array): Promise<string> {
  return bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes.slice())));
}
