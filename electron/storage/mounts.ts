import { basename, dirname, join, sep } from 'node:path';
import { Refusal } from '../../shared/refusal';
import { OUTSIDE_FOLDER, replayPath, REPLAYS_FOLDER } from '../../shared/store/data-layout';
import { handleOf, type FileHandle } from '../../shared/store/file-handle';
import { t } from '../../shared/text/translate';

/** A file or folder that the player has picked, which the store's disk then shows. */
export interface Mount {
  readonly path: string;
  /** Only what a Save dialog named may be written. */
  readonly access: 'read' | 'write';
}

/**
 * Stands between the store's paths and the computer's. The page can reach the library and the files
 * that were handed to it, as `outside/NUMBER/NAME`, and never learns where they lie.
 */
export class Mounts {
  /** Oldest first. A storage thread keeps a copy. */
  readonly all: Mount[] = [];

  constructor(readonly dataFolder: string) {}

  /** Hands a file or a folder to the page. */
  add(path: string, access: Mount['access'] = 'read'): FileHandle {
    const name = basename(path);
    const inLibrary = access === 'read' && dirname(path) === join(this.dataFolder, REPLAYS_FOLDER);
    if (inLibrary) return handleOf(replayPath(name));
    return handleOf(`${OUTSIDE_FOLDER}/${this.all.push({ path, access }) - 1}/${name}`);
  }

  /** Where a path of the store's leads. Refuses one that the page made up. */
  resolve(path: string, access: Mount['access'] = 'read'): string {
    const parts = path.split('/');
    const [top, number, name, ...below] = parts;
    const mount = this.all[Number(number)];
    const isMounted =
      mount && name === basename(mount.path) && (access === 'read' || mount.access === access);
    const leadsUp = parts.some((part) => part === '..' || part.includes(sep));
    if (leadsUp || (top === OUTSIDE_FOLDER && !isMounted))
      throw new Refusal(t('That file was not opened in Rewind Arcade.'));
    return top === OUTSIDE_FOLDER && mount
      ? join(mount.path, ...below)
      : join(this.dataFolder, path);
  }
}
