// Where releases 1 and 2 kept what is now in the ledger. Much of it was said by the names of files.
import { FIRST_PLAYER } from '../engine/history/identity';
import type { ReplaySummary } from '../replay/replay';
import { SLOT_KINDS, type SlotKind } from '../store/replays/slots';

export const PARKED_FILE = 'parked.txt';
const RECORDS_FOLDER = 'records';
const LEVEL_BESTS_FOLDER = 'level-bests';
const CHALLENGES_FOLDER = 'challenges';
export const TRIES_FILE = `${CHALLENGES_FOLDER}/tries.json`;

/** The folders that only release 2 had. */
export const OLD_FOLDERS = [RECORDS_FOLDER, LEVEL_BESTS_FOLDER, CHALLENGES_FOLDER];

/** Where the old files go once the ledger has all that they held. */
export const RETIRED_FOLDER = 'before-3';

/** In `replays/`: a round in play, or one that was displaced, with its number if it is a recent one. */
export const AUTOSAVE_NAME = /^(?:continue|recent-(\d{1,12})|kept-\d{1,12})-[a-z0-9_-]+\.rewind$/;

/** In `replays/`: lay beside the replay that it names until that had its row in the score file. */
export const PENDING_NAME = /^\.(.+\.rewind)\.pending$/;

/** A player, the stem `GAME-MODE-RULES-SUBJECT`, and the record's figure. */
export const RECORD_PATH = /^records\/([a-z0-9-]+)\/([a-z0-9-]+)\.(\d+)\.rewind$/;

/** The player who played a round here or the name that its file came under, and `off` if it was removed. */
export const TABLE_ROW_PATH =
  /^challenges\/[^/]+\/[0-9a-f]{16}-(?:by-([a-z0-9-]+)|from-(.+))\.(?:rewind|(off))$/;

/** A player. */
export const LEVEL_BESTS_PATH = /^level-bests\/([a-z0-9-]+)\.txt$/;

/** The slot that a file in `replays/` was, if its name and its round agree on one. */
export function slotOf(name: string, { definition, owner }: ReplaySummary): SlotKind | undefined {
  const { game, mode, rules } = definition.id;
  return SLOT_KINDS.find((slot) => {
    const parts = [
      `continue-${game}-${mode}`,
      rules > 1 && `rules-${rules}`,
      slot !== 'main' && slot,
      owner !== null && owner !== FIRST_PLAYER && `of-${owner}`,
    ];
    return name === `${parts.filter(Boolean).join('_')}.rewind`;
  });
}
