import { join } from 'node:path';
import type { Restored } from '../../shared/channels/housekeeping';
import type { GameId } from '../../shared/engine/game';
import type { PlayerId } from '../../shared/engine/history/identity';
import type { Roster } from '../../shared/roster';
import type { BoardId, RowKey } from '../../shared/scores/score-row';
import type { PastScore } from '../../shared/scores/statistics';
import type { MadeBackup } from '../backup/make-backup';
import type { PlayerMatch } from '../backup/match-players';
import type { Backup } from '../backup/read-backup';
import type { Home } from '../backup/restore-backup';
import { ChallengeTables } from './challenges/challenge-tables';
import { TriesFile } from './challenges/tries-file';
import { CHALLENGES_FOLDER } from './files/data-layout';
import { LevelBests } from './packs/level-bests';
import { InstallationKey } from './replays/installation-key';
import { RecordReplays } from './replays/record-replays';
import type { ReplayLibrary } from './replays/replay-library';
import { PlayerScores } from './scores/player-scores';
import type { ScoreProofs } from './scores/score-proofs';
import type { ScoreStore } from './scores/score-store';

/** The part of `StorageJobs` that looks after players, their scores and backups. */
export interface HousekeepingJobs {
  /** Deletes what was only theirs. Their `name` stays on the challenges' tables. */
  forgetPlayer: (player: PlayerId, name: string) => Promise<void>;
  scoreHistory: (player: PlayerId) => PastScore[];
  ghostOf: (player: PlayerId, id: GameId) => string | null;
  removeScores: (board: BoardId, key: RowKey | null) => Promise<string>;
  putBackScores: (removed: string) => Promise<void>;
  makeBackup: (roster: Roster) => Promise<MadeBackup>;
  /** Checks a backup whole, and gives its players under the ids that they will have here. */
  playersInBackup: (path: string, roster: Roster) => Promise<Roster['players']>;
  restoreBackup: (path: string, roster: Roster) => Promise<Restored>;
}

interface Stores extends Home {
  readonly library: ReplayLibrary;
  readonly proofs: ScoreProofs;
  readonly scores: ScoreStore;
}

/** Those jobs, for one user data folder. The code for backups is loaded only when it is used. */
export function createHousekeepingJobs(stores: Stores): HousekeepingJobs {
  const { dataFolder, library, scores, parked } = stores;
  const playerScores = new PlayerScores(stores.scoreFile, stores.proofs);
  async function open(path: string, roster: Roster): Promise<[Backup, PlayerMatch]> {
    const { readBackup } = await import('../backup/read-backup');
    const { matchPlayers } = await import('../backup/match-players');
    const backup = readBackup(path);
    return [backup, matchPlayers({ roster, key: new InstallationKey(dataFolder).read() }, backup)];
  }

  return {
    async forgetPlayer(player, name) {
      const challenges = join(dataFolder, CHALLENGES_FOLDER);
      await new ChallengeTables(challenges, stores.files).sign(player, name);
      await new TriesFile(challenges).forget(player);
      await new LevelBests(dataFolder).forget(player);
      await new RecordReplays(dataFolder, stores.files).forget(player);
      await library.forget(player);
    },
    scoreHistory: (player) => playerScores.historyOf(player),
    ghostOf: (player, id) => playerScores.ghostOf(player, id),
    removeScores: (board, key) => scores.remove(board, key),
    putBackScores: (removed) => scores.putBack(removed),
    async makeBackup(roster) {
      const { makeBackup } = await import('../backup/make-backup');
      return makeBackup(dataFolder, roster, parked);
    },
    async playersInBackup(path, roster) {
      const [backup, match] = await open(path, roster);
      const players = Object.entries(backup.roster.players);
      return Object.fromEntries(players.map(([id, settings]) => [match(id), settings]));
    },
    async restoreBackup(path, roster) {
      const [backup, match] = await open(path, roster);
      const { restoreBackup } = await import('../backup/restore-backup');
      return restoreBackup(backup, stores, match);
    },
  };
}
