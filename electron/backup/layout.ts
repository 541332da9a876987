import { ID_PATTERN } from '../../shared/engine/history/identity';
import { PACK_EXTENSION } from '../../shared/levels/pack-extension';
import {
  CHALLENGES_FOLDER,
  KEY_FILE,
  LEVEL_BESTS_FOLDER,
  PACKS_FOLDER,
  PARKED_FILE,
  RECORDS_FOLDER,
  REPLAYS_FOLDER,
  SCORE_FILE,
  SETTINGS_FILE,
  TRIES_FILE,
} from '../storage/files/data-layout';

const ID = ID_PATTERN.source.slice(1, -1);
const TABLE = `${CHALLENGES_FOLDER}/[a-z0-9-]{1,90}-\\d{1,10}`;

/** The path of the challenges' records. */
export const TRIES_PATH = `${CHALLENGES_FOLDER}/${TRIES_FILE}`;

/** The files that a backup has at most one of. */
export const SINGLE_FILES = [SETTINGS_FILE, SCORE_FILE, KEY_FILE, PARKED_FILE, TRIES_PATH];

/** The folders that hold the files that it has many of. */
export const FOLDERS = [
  REPLAYS_FOLDER,
  CHALLENGES_FOLDER,
  PACKS_FOLDER,
  LEVEL_BESTS_FOLDER,
  RECORDS_FOLDER,
];

/** The paths of those files, by kind, each with the part that varies captured. None leaves its folder. */
export const PATHS = {
  replay: pathLike(`${REPLAYS_FOLDER}/([^./\\\\][^/\\\\]*\\.(?:rewind|REWIND|xml|XML))`),
  tableRow: pathLike(`(${TABLE}/[0-9a-f]{16}-[^<>:"/\\\\|?*\\p{Cc}]{1,130}\\.rewind)`),
  record: pathLike(`(${RECORDS_FOLDER}/${ID}/[a-z0-9-]{1,130}\\.\\d{1,16}\\.rewind)`),
  pack: pathLike(`${PACKS_FOLDER}/(${ID})\\.${PACK_EXTENSION}`),
  levelBests: pathLike(`${LEVEL_BESTS_FOLDER}/(${ID})\\.txt`),
};

/** Whether a backup may hold a file of this path. */
export function isBackedUp(path: string): boolean {
  return SINGLE_FILES.includes(path) || Object.values(PATHS).some((kind) => kind.test(path));
}

function pathLike(pattern: string): RegExp {
  return new RegExp(`^${pattern}$`, 'u');
}
