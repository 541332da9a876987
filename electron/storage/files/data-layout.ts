// What is where in the user data folder. docs/files.md describes each.

export const SETTINGS_FILE = 'settings.json';
export const LAST_SETTINGS_FILE = 'settings.last.json';
export const SCORE_FILE = 'scores.txt';
export const KEY_FILE = 'installation.key';
export const PARKED_FILE = 'parked.txt';

export const REPLAYS_FOLDER = 'replays';
export const RECORDS_FOLDER = 'records';
export const PACKS_FOLDER = 'packs';
export const LEVEL_BESTS_FOLDER = 'level-bests';
export const CHALLENGES_FOLDER = 'challenges';

/** Inside {@link CHALLENGES_FOLDER}. */
export const TRIES_FILE = 'tries.json';
