import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

const APP_FOLDER = 'Rewind Arcade';

/** Where scores, settings and replays live. The command line asks too, so this needs no Electron. */
export function userDataFolder(
  env: NodeJS.ProcessEnv = process.env,
  platform: NodeJS.Platform = process.platform,
): string {
  if (env.REWIND_ARCADE_HOME) return resolve(env.REWIND_ARCADE_HOME);
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', APP_FOLDER);
  if (platform === 'win32') {
    return join(env.APPDATA || join(homedir(), 'AppData', 'Roaming'), APP_FOLDER);
  }
  return join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), APP_FOLDER);
}
