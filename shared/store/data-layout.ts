// What is where in the user data folder. docs/user-data.md describes each.

export const SETTINGS_FILE = 'settings.json';
export const LAST_SETTINGS_FILE = 'settings.last.json';
export const SCORE_FILE = 'scores.txt';
export const KEY_FILE = 'installation.key';
export const LEDGER_FOLDER = 'ledger';
export const REPLAYS_FOLDER = 'replays';
export const PACKS_FOLDER = 'packs';
export const CHROMIUM_FOLDER = 'chromium';

/** Not a real folder: a disk shows here the files that the player has picked or dropped. */
export const OUTSIDE_FOLDER = 'outside';

/** The path of a replay in the library. */
export function replayPath(name: string): string {
  return `${REPLAYS_FOLDER}/${name}`;
}

/** Whether a path is that of a file in the library. */
export function isInLibrary(path: string): boolean {
  return path.startsWith(`${REPLAYS_FOLDER}/`);
}
