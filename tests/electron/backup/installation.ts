import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { createJobs } from '../../../electron/storage/jobs';
import { admitPlayers } from '../../../shared/store/settings/merge-settings';
import { DEFAULT_SETTINGS } from '../../../shared/settings';
import { scratchFolder } from '../../e2e/harness/scratch-folder';

/** A data folder with real storage, whose players are given by id as a name or some settings. */
export function installation(players = { first: 'Player' }) {
  const home = scratchFolder();
  const jobs = createJobs(home);
  const entries = Object.entries(players).map(([id, player]) => [
    id,
    { ...DEFAULT_SETTINGS, ...(typeof player === 'string' ? { name: player } : player) },
  ]);
  return {
    home,
    jobs,
    roster: { playing: entries[0][0], players: Object.fromEntries(entries) },
    write(path, content) {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), content);
    },
    /** The text of every file, by its path. */
    files: () =>
      Object.fromEntries(
        readdirSync(home, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map(({ parentPath, name }) => join(parentPath, name))
          .map((path) => [relative(home, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
      ),
    async backUp() {
      return saved((await jobs.makeBackup(this.roster)).archive);
    },
    async restore(path) {
      this.roster = admitPlayers(this.roster, await jobs.playersInBackup(path, this.roster));
      return jobs.restoreBackup(path, this.roster);
    },
  };
}

/** The path of a new backup file with these bytes. */
export function saved(archive) {
  const path = join(scratchFolder(), 'all.rewindbackup');
  writeFileSync(path, archive);
  return path;
}
