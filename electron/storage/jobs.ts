import { join } from 'node:path';
import type { RecordKey } from '../../shared/channels/records';
import { isSameRound, type RoundKey } from '../../shared/engine/history/identity';
import type { Annotations } from '../../shared/replay/annotate';
import { roundKeyOf, type Replay, type Revision } from '../../shared/replay/replay';
import type { BoardId, RowKey } from '../../shared/scores/score-row';
import { createChallengeJobs, type ChallengeJobs } from './challenges/challenge-jobs';
import { writeAtomically } from './files/atomic-write';
import { REPLAYS_FOLDER, SCORE_FILE } from './files/data-layout';
import { createHousekeepingJobs, type HousekeepingJobs } from './housekeeping-jobs';
import { createPackJobs, type PackJobs } from './packs/pack-jobs';
import { InstallationKey } from './replays/installation-key';
import { ParkedRounds } from './replays/parked-rounds';
import { RecordReplays } from './replays/record-replays';
import { ReplayFiles } from './replays/replay-files';
import { ReplayLibrary, type Autosaved, type StoredEntry } from './replays/replay-library';
import { encodePage } from './replays/web-pages';
import { ScoreFile } from './scores/score-file';
import { ScoreProofs } from './scores/score-proofs';
import {
  ScoreStore,
  type StoredLeaderboard,
  type StoredScore,
  type StoredPlacing,
} from './scores/score-store';

/** All that a storage thread can be asked to do. Arguments and results are plain data. */
export interface StorageJobs extends ChallengeJobs, HousekeepingJobs, PackJobs {
  readReplay: (path: string) => Replay;
  saveReplay: (path: string, replay: Replay) => Promise<void>;
  copyReplay: (from: string, to: string) => Promise<void>;
  savePage: (path: string, replay: Replay) => Promise<void>;
  saveBytes: (path: string, bytes: Uint8Array) => Promise<void>;
  autosave: (replay: Replay, previous: Revision | null) => Promise<Autosaved>;
  countPause: (round: RoundKey) => Promise<boolean>;
  addToLibrary: (replay: Replay) => Promise<string>;
  annotateReplay: (path: string, annotations: Annotations) => Promise<void>;
  keepRecord: (key: RecordKey, value: number, replay: Replay) => Promise<void>;
  findRecord: (key: RecordKey) => string | null;
  listLibrary: () => StoredEntry[];
  listUnfinished: () => StoredEntry[];
  board: (id: BoardId, skipped?: number) => StoredLeaderboard;
  bests: () => StoredScore[];
  enterScore: (replay: Replay) => Promise<StoredPlacing>;
  recoverScores: () => Promise<void>;
  renameScore: (id: BoardId, key: RowKey, name: string) => Promise<StoredPlacing>;
}

/** The jobs for one user data folder. Run one at a time. */
export function createJobs(dataFolder: string): StorageJobs {
  const replaysFolder = join(dataFolder, REPLAYS_FOLDER);
  const files = new ReplayFiles(new InstallationKey(dataFolder));
  const library = new ReplayLibrary(replaysFolder, files);
  const records = new RecordReplays(dataFolder, files);
  const scoreFile = new ScoreFile(join(dataFolder, SCORE_FILE));
  const proofs = new ScoreProofs(replaysFolder, files);
  const scores = new ScoreStore(scoreFile, proofs, files);
  const parked = new ParkedRounds(dataFolder, () => library.unfinished());
  return {
    ...createChallengeJobs(dataFolder, files, scoreFile, parked),
    ...createHousekeepingJobs({ dataFolder, files, library, scoreFile, proofs, scores, parked }),
    ...createPackJobs(dataFolder),
    readReplay(path) {
      const replay = files.read(path);
      return replay.owner !== null && parked.isOutdated(replay)
        ? { ...replay, autosave: 'playing' }
        : replay;
    },
    saveReplay: (path, replay) => files.write(path, replay),
    copyReplay: (from, to) => files.copy(from, to),
    savePage: (path, replay) => writeAtomically(path, encodePage(replay)),
    saveBytes: (path, bytes) => writeAtomically(path, bytes),
    // The round itself matters most, so a failure of the steps around it fails no autosave.
    async autosave(replay, previous) {
      await parked.note(replay).catch(() => undefined);
      const saved = await library.autosave(replay, previous);
      if (replay.autosave === 'finished') await scores.annotateProof(replay).catch(() => undefined);
      return saved;
    },
    async countPause(round) {
      const entry = library
        .list(new Set())
        .find(
          (each) =>
            each.kept !== 'other' &&
            isSameRound(roundKeyOf(each), round) &&
            parked.goesOnFree(each),
        );
      if (!entry) return false;
      const replay = { ...files.read(entry.path), pauses: entry.pauses + 1 };
      await parked.note(replay);
      await files.write(entry.path, replay);
      return true;
    },
    addToLibrary: (replay) => library.add(replay),
    annotateReplay: (path, annotations) => files.annotate(path, annotations),
    keepRecord: (key, value, replay) => records.keep(key, value, replay),
    findRecord: (key) => records.find(key),
    listLibrary: () => library.list(scores.proofNames()),
    listUnfinished: () => library.unfinished(),
    board: (id, skipped) => scores.board(id, skipped),
    bests: () => scores.bests(),
    enterScore: (replay) => scores.enter(replay, new Date()),
    recoverScores: () => scores.recover(),
    renameScore: (id, key, name) => scores.rename(id, key, name),
  };
}
