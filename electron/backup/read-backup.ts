import { basename } from 'node:path';
import type { Tries } from '../../shared/challenges/tries';
import { Refusal } from '../../shared/refusal';
import type { Roster } from '../../shared/roster';
import type { ScoreBook } from '../../shared/scores/score-book';
import { SCORE_FILE_LIMIT_BYTES } from '../../shared/scores/score-row';
import { printable } from '../../shared/text/printable';
import { quoted } from '../../shared/text/wording';
import { decodeTries } from '../storage/challenges/tries-file';
import { KEY_FILE, PARKED_FILE, SCORE_FILE, SETTINGS_FILE } from '../storage/files/data-layout';
import { readFileWithin } from '../storage/files/read-file';
import { decodeScores } from '../storage/scores/score-file';
import { parseSettings } from '../storage/settings/stored-settings';
import { BACKUP_LIMIT_BYTES, unpackArchive, type BackupFiles } from './archive';
import { isBackedUp, PATHS, TRIES_PATH } from './layout';

const MB = 1024 * 1024;

// What is merged with a file here must leave that file under its own limit.
const SIZE_LIMITS: readonly (readonly [path: RegExp, bytes: number])[] = [
  [/^settings\./, 2 * MB],
  [/^(level-bests\/|challenges\/tries\.)/, 8 * MB],
  [/^scores\./, SCORE_FILE_LIMIT_BYTES / 2],
];

/** A backup that has been checked from end to end. */
export interface Backup {
  readonly roster: Roster;
  /** That of the installation which made it; empty if it had none. */
  readonly key: string;
  readonly scores: ScoreBook;
  /** The text of `parked.txt`. */
  readonly parked: string;
  readonly tries: Tries;
  /** The files of one kind, each under the part of its path that varies. */
  filesOf(kind: keyof typeof PATHS): [name: string, bytes: Buffer][];
}

/** Reads a backup and checks all of it, or refuses it with the cause. */
export function readBackup(path: string): Backup {
  const archive = readFileWithin(path, BACKUP_LIMIT_BYTES);
  try {
    return toBackup(unpackArchive(archive));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const name = printable(basename(path));
    throw new Refusal(`${name} cannot be restored. ${error.message} Nothing was changed.`);
  }
}

/** What a backup's files hold. Refuses them if one does not belong, or cannot be merged. */
export function toBackup(files: BackupFiles): Backup {
  for (const [path, { length }] of files) {
    if (!isBackedUp(path)) throw new Refusal(`It holds ${quoted(path)}, which no backup does.`);
    const [, limit = Infinity] = SIZE_LIMITS.find(([paths]) => paths.test(path)) ?? [];
    if (length > limit) throw new Refusal(`${path} is over the limit of ${limit / MB} MB.`);
  }
  const textOf = (path: string): string => files.get(path)?.toString() ?? '';
  const tries = decodeTries(files.get(TRIES_PATH) ?? Buffer.from('[]'));
  if (!tries) throw damaged(TRIES_PATH);
  return {
    roster: rosterIn(textOf(SETTINGS_FILE)),
    key: textOf(KEY_FILE).trim(),
    scores: decodeScores(files.get(SCORE_FILE) ?? Buffer.alloc(0)),
    parked: textOf(PARKED_FILE),
    tries,
    filesOf: (kind) =>
      [...files].flatMap(([path, bytes]): [string, Buffer][] => {
        const name = PATHS[kind].exec(path)?.[1];
        return name === undefined ? [] : [[name, bytes]];
      }),
  };
}

function rosterIn(text: string): Roster {
  try {
    const reading = parseSettings(text);
    if (reading.damaged.length === 0) return reading.stored.roster;
  } catch {
    // Text that is no JSON is refused in the same words.
  }
  throw damaged(SETTINGS_FILE);
}

function damaged(path: string): Refusal {
  return new Refusal(`${path} is damaged.`);
}
