import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { mayBeLevelSet } from '../../shared/levels/import/set-names';
import { listFolder } from './files/operations';

const USUAL_DATA_FOLDERS = ['/usr/local/share', '/usr/share', '/opt/homebrew/share'];

// Below a folder of shared data, as Linux distributions and Homebrew install them.
const SHARED = [
  'games/lbreakouthd/levels',
  'lbreakouthd/levels',
  'games/lbreakout2/levels',
  'lbreakout2/levels',
  'kbreakout/levelsets',
];

// Where the games' own editors save.
const IN_HOME = ['.lbreakouthd/levels', '.lgames/lbreakout2-levels'];

/** The level sets of other Breakouts that are installed in the usual places, as paths. */
export function installedLevelSets(
  env: NodeJS.ProcessEnv = process.env,
  home = homedir(),
): string[] {
  const dataFolders = [
    env.XDG_DATA_HOME || join(home, '.local/share'),
    join(home, 'Library/Application Support'),
    env.LOCALAPPDATA ?? '',
    ...(env.XDG_DATA_DIRS ? env.XDG_DATA_DIRS.split(delimiter) : USUAL_DATA_FOLDERS),
  ];
  const folders = [
    ...dataFolders.filter(isAbsolute).flatMap((data) => SHARED.map((folder) => join(data, folder))),
    ...IN_HOME.map((folder) => join(home, folder)),
  ];
  return [...new Set(folders)].flatMap(levelSetsIn);
}

/** The files in a folder that may be level sets, by name. None if the folder cannot be read. */
export function levelSetsIn(folder: string): string[] {
  try {
    return listFolder(folder)
      .filter(mayBeLevelSet)
      .sort()
      .map((name) => join(folder, name))
      .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  } catch {
    return [];
  }
}
