import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Restored } from '../../shared/channels/housekeeping';
import { FIRST_PLAYER } from '../../shared/engine/history/identity';
import { PACK_EXTENSION } from '../../shared/levels/pack-extension';
import { SIZE_LIMIT_BYTES } from '../../shared/replay/limits';
import { copyKeyOf } from '../../shared/scores/merge-scores';
import { ownerOf, type ScoreRow } from '../../shared/scores/score-row';
import { TriesFile } from '../storage/challenges/tries-file';
import { writeAtomically } from '../storage/files/atomic-write';
import { CHALLENGES_FOLDER, PACKS_FOLDER, REPLAYS_FOLDER } from '../storage/files/data-layout';
import { decodeText } from '../storage/files/decode-text';
import { readFileIfPresent } from '../storage/files/read-file';
import { LevelBests } from '../storage/packs/level-bests';
import type { ParkedRounds } from '../storage/replays/parked-rounds';
import type { ReplayFiles } from '../storage/replays/replay-files';
import type { ScoreFile } from '../storage/scores/score-file';
import { sha256 } from './archive';
import type { PlayerMatch } from './match-players';
import type { Backup } from './read-backup';
import { ReplayRestorer } from './replay-restorer';

/** The data folder that a backup is restored to. */
export interface Home {
  readonly dataFolder: string;
  readonly files: ReplayFiles;
  readonly scoreFile: ScoreFile;
  readonly parked: ParkedRounds;
}

const PACK_ID_LENGTH = 32;
const PLAYERS_IN_PATHS = [
  ['tableRow', /(?<=\/[0-9a-f]{16}-by-)[a-z0-9-]+/],
  ['record', /(?<=\/)[a-z0-9-]+(?=\/)/],
] as const;

/**
 * Adds all of a backup but its settings to a data folder. Each step only adds, and passes over what
 * is there, so a restore that was cut short is finished by doing it again.
 */
export async function restoreBackup(
  backup: Backup,
  home: Home,
  match: PlayerMatch,
): Promise<Restored> {
  const { dataFolder } = home;
  const library = { ...home, folder: join(dataFolder, REPLAYS_FOLDER) };
  const replays = new ReplayRestorer(library, backup, match);
  const newNames = new Map<string, string>();
  for (const [name, bytes] of backup.filesOf('replay')) {
    newNames.set(name, await replays.restore(name, bytes));
  }
  const scores = await restoreScores(backup, home.scoreFile, (row) => {
    const owner = match(ownerOf(row));
    const replay = row.replay && (newNames.get(row.replay) ?? row.replay);
    return { ...row, replay, ...((row.owner ?? owner !== FIRST_PLAYER) && { owner }) };
  });
  await restoreTries(backup, dataFolder, match);
  await copyMissing(backup, dataFolder, match);
  for (const [player, bytes] of backup.filesOf('levelBests')) {
    await new LevelBests(dataFolder).merge(match(player), decodeText(bytes).text);
  }
  return { scores, replays: replays.added, packs: await restorePacks(backup, dataFolder) };
}

async function restoreScores(
  { scores }: Backup,
  file: ScoreFile,
  adapt: (row: ScoreRow) => ScoreRow,
): Promise<number> {
  if (scores.rows().length === 0 && scores.warnings.length === 0) return 0;
  return file.update((book) => {
    const known = new Set(book.rows().map(copyKeyOf));
    const isNew = (row: ScoreRow): boolean => !known.has(copyKeyOf(row));
    book.merge(scores, (row) => [adapt(row)].find(isNew) ?? null);
    return book.rows().filter(isNew).length;
  });
}

async function restoreTries(backup: Backup, dataFolder: string, match: PlayerMatch): Promise<void> {
  const tries = backup.tries.map((record) => ({
    ...record,
    player: record.player && match(record.player),
  }));
  if (tries.length > 0) await new TriesFile(join(dataFolder, CHALLENGES_FOLDER)).merge(tries);
}

// These files are named by what they hold, and by a player.
async function copyMissing(backup: Backup, dataFolder: string, match: PlayerMatch): Promise<void> {
  for (const [kind, player] of PLAYERS_IN_PATHS) {
    for (const [theirPath, bytes] of backup.filesOf(kind)) {
      const path = join(dataFolder, theirPath.replace(player, match));
      if (!existsSync(path)) await writeAtomically(path, bytes);
    }
  }
}

// A pack that differs on the two computers is kept twice, the second under an id made of its content.
async function restorePacks(backup: Backup, dataFolder: string): Promise<number> {
  let added = 0;
  for (const [theirId, bytes] of backup.filesOf('pack')) {
    for (const id of [theirId, sha256(bytes).slice(0, PACK_ID_LENGTH)]) {
      const path = join(dataFolder, PACKS_FOLDER, `${id}.${PACK_EXTENSION}`);
      const held = readFileIfPresent(path, SIZE_LIMIT_BYTES);
      if (held && !held.equals(bytes)) continue;
      if (!held) await writeAtomically(path, bytes).then(() => added++);
      break;
    }
  }
  return added;
}
