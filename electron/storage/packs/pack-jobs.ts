import { basename } from 'node:path';
import type { LevelScore, PackId } from '../../../shared/channels/packs';
import type { PlayerId } from '../../../shared/engine/history/identity';
import type { Pack } from '../../../shared/levels/pack';
import type { PackReading } from '../../../shared/levels/pack-reading';
import { writePack } from '../../../shared/levels/write-pack';
import { Refusal } from '../../../shared/refusal';
import { printable } from '../../../shared/text/printable';
import { writeAtomically } from '../files/atomic-write';
import { isFolder } from '../replays/find-replays';
import { installedLevelSets, levelSetsIn, subfoldersOf } from './installed-sets';
import { LevelBests } from './level-bests';
import { PackFolder, readLevelsAt } from './pack-folder';

/** What a storage thread does for the Workshop. */
export interface PackJobs {
  listPacks: PackFolder['list'];
  deletedPacks: PackFolder['deleted'];
  readPack: (id: PackId) => Promise<PackReading>;
  savePack: (id: PackId, pack: Pack | null) => Promise<void>;
  exportPack: (path: string, pack: Pack) => Promise<void>;
  levelFiles: (path: string) => string[];
  installedSets: () => string[];
  readLevels: (path: string) => PackReading;
  levelBests: (player: PlayerId) => LevelScore[];
  enterLevelScore: (player: PlayerId, score: LevelScore) => Promise<number | null>;
}

/** Those jobs, for one user data folder. */
export function createPackJobs(dataFolder: string): PackJobs {
  const packs = new PackFolder(dataFolder);
  const bests = new LevelBests(dataFolder);
  return {
    listPacks: () => packs.list(),
    deletedPacks: () => packs.deleted(),
    readPack: (id) => packs.read(id),
    savePack: (id, pack) => packs.save(id, pack),
    exportPack: (path, pack) => writeAtomically(path, writePack(pack)),
    // Subfolders are handed on to be refused, so that the report names them.
    levelFiles: (path) => (isFolder(path) ? [...levelSetsIn(path), ...subfoldersOf(path)] : [path]),
    installedSets: () => installedLevelSets(),
    readLevels(path) {
      if (!isFolder(path)) return readLevelsAt(path);
      throw new Refusal(
        `${printable(basename(path))} is a folder inside that one. Import it by itself.`,
      );
    },
    levelBests: (player) => bests.of(player),
    enterLevelScore: (player, score) => bests.enter(player, score),
  };
}
