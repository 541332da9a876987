import { join } from 'node:path';
import type { RecordKey } from '../../../shared/channels/records';
import type { PlayerId } from '../../../shared/engine/history/identity';
import type { Replay } from '../../../shared/replay/replay';
import { RECORDS_FOLDER } from '../files/data-layout';
import { deleteFile, listFolder } from '../files/disk';
import type { ReplayFiles } from './replay-files';

const RECORD_NAME = /^([a-z0-9-]+)\.(\d+)\.rewind$/;

/**
 * A folder for each player, with the replay of each of their records. A file's name holds the
 * record's value and the highest counts, so two copies merge by being put together.
 */
export class RecordReplays {
  constructor(
    private readonly dataFolder: string,
    private readonly files: ReplayFiles,
  ) {}

  /** The path of a record's replay, if there is one. */
  find(key: RecordKey): string | null {
    return this.held(key)[0]?.path ?? null;
  }

  /** Keeps a replay in place of those of lower values, unless one as high is there. */
  async keep(key: RecordKey, value: number, replay: Replay): Promise<void> {
    const held = this.held(key);
    if (held.some((other) => other.value >= value)) return;
    const path = join(this.folderOf(key.player), `${stemOf(key)}.${value}.rewind`);
    await this.files.write(path, { ...replay, autosave: null });
    // One that will not go is outranked all the same.
    await Promise.allSettled(held.map((beaten) => deleteFile(beaten.path)));
  }

  /** Deletes the replays of all of a player's records. */
  async forget(player: PlayerId): Promise<void> {
    const folder = this.folderOf(player);
    for (const name of listFolder(folder)) {
      if (RECORD_NAME.test(name)) await deleteFile(join(folder, name));
    }
  }

  /** Highest first. */
  private held(key: RecordKey): { path: string; value: number }[] {
    const folder = this.folderOf(key.player);
    return listFolder(folder)
      .flatMap((name) => {
        const [, stem, value] = RECORD_NAME.exec(name) ?? [];
        return stem === stemOf(key) ? [{ path: join(folder, name), value: Number(value) }] : [];
      })
      .sort((a, b) => b.value - a.value);
  }

  private folderOf(player: PlayerId): string {
    return join(this.dataFolder, RECORDS_FOLDER, player);
  }
}

function stemOf({ id, subject }: RecordKey): string {
  return [id.game, id.mode, id.rules, subject].join('-');
}
