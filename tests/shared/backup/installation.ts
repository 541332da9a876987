import { backUp } from '../../../shared/backup/back-up';
import { restore } from '../../../shared/backup/restore';
import { DEFAULT_SETTINGS } from '../../../shared/settings';
import { MemoryDisk } from '../../../shared/store/memory-disk';
import { storeOn, textsOn } from '../migration/data-folder';

const FILE = 'outside/0/all.rewindbackup';

/** A store in memory, whose players are given by id as a name or some settings. */
export function installation(players = { first: 'Player' }, disk = new MemoryDisk()) {
  const entries = Object.entries(players).map(([id, player]) => [
    id,
    { ...DEFAULT_SETTINGS, ...(typeof player === 'string' ? { name: player } : player) },
  ]);
  return {
    disk,
    store: storeOn(disk),
    household: { playing: entries[0][0], players: Object.fromEntries(entries) },
    leftOut: [],
    warnings: [],
    /** The text of every file, by its path. */
    files: () => textsOn(disk),
    /** Gives the bytes of a backup. */
    async backUp() {
      this.leftOut = await backUp(disk, this.household, FILE);
      return disk.read(FILE).finally(() => disk.remove(FILE));
    },
    /** Restores such bytes, and says how much they added. */
    async restore(archive) {
      await disk.write(FILE, archive);
      const restored = await restore(this.store, this.household, FILE).finally(() =>
        disk.remove(FILE),
      );
      this.household = { ...this.household, players: restored.players };
      this.warnings = restored.warnings;
      return restored.added;
    },
    /** A player's rounds to continue, read whole. */
    async unfinished(player) {
      const rounds = await this.store.autosaves.unfinished(player);
      return Promise.all(rounds.map(({ file }) => this.store.replays.read(file.token)));
    },
  };
}
