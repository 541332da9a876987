import { join } from 'node:path';
import type { Exclusion, JudgedReplay } from '../../../shared/challenges/judge';
import type { Tries, TryRecord } from '../../../shared/challenges/tries';
import {
  seedOf,
  type Challenge,
  type ChallengeTry,
} from '../../../shared/engine/history/challenge';
import { modeKey } from '../../../shared/engine/game';
import type { PlayerId } from '../../../shared/engine/history/identity';
import { Refusal } from '../../../shared/refusal';
import type { Replay } from '../../../shared/replay/replay';
import { grouped } from '../../../shared/text/wording';
import { CHALLENGES_FOLDER } from '../files/data-layout';
import { findReplays, type Candidate } from '../replays/find-replays';
import type { ParkedRounds } from '../replays/parked-rounds';
import type { ReplayFiles } from '../replays/replay-files';
import type { ScoreFile } from '../scores/score-file';
import { ChallengeTables, type StoredContender } from './challenge-tables';
import { TriesFile } from './tries-file';

const FILE_LIMIT = 10_000;

/** The part of `StorageJobs` that challenges use. */
export interface ChallengeJobs {
  tries: () => Promise<Tries>;
  noteTry: (record: TryRecord) => Promise<Tries>;
  beginTry: (challenge: Challenge, player: PlayerId) => Promise<ChallengeTry>;
  enterTry: (replay: Replay) => Promise<void>;
  contenders: (challenge: Challenge) => StoredContender[];
  findReplays: (paths: readonly string[]) => Candidate[];
  judgeFile: (challenge: Challenge, candidate: Candidate) => JudgedReplay | Exclusion | null;
  addContender: (challenge: Challenge, replay: JudgedReplay, source: string) => Promise<boolean>;
  listContender: (challenge: Challenge, path: string, listed: boolean) => Promise<void>;
}

/** Those jobs, for one user data folder. */
export function createChallengeJobs(
  dataFolder: string,
  files: ReplayFiles,
  scores: ScoreFile,
  parked: ParkedRounds,
): ChallengeJobs {
  const folder = join(dataFolder, CHALLENGES_FOLDER);
  const tries = new TriesFile(folder);
  const tables = new ChallengeTables(folder, files);
  return {
    tries: () => tries.read(),
    async noteTry(record) {
      if (record.attempts > 0) await parked.noteWatched(record);
      return tries.merge([record]);
    },
    async beginTry(challenge, player) {
      const next = await tries.begin(challenge, player, new Date());
      return { ...next, unseen: next.unseen && !hasScoreOn(scores, challenge) };
    },
    enterTry: (replay) => tables.enter(replay),
    contenders: (challenge) => tables.contenders(challenge),
    findReplays: (paths) => withinLimit(findReplays(paths)),
    judgeFile: (challenge, candidate) => tables.judge(challenge, candidate),
    addContender: (challenge, replay, source) => tables.add(challenge, replay, source),
    listContender: (challenge, path, listed) => tables.setListed(challenge, path, listed),
  };
}

// A score can be older than the records of tries. A challenge plays even if the scores do not open.
function hasScoreOn(scores: ScoreFile, challenge: Challenge): boolean {
  const [seed, mode] = [seedOf(challenge), modeKey(challenge)];
  try {
    return scores
      .read()
      .rows()
      .some((row) => row.seed === seed && modeKey(row) === mode);
  } catch {
    return false;
  }
}

function withinLimit(candidates: Iterable<Candidate>): Candidate[] {
  const found: Candidate[] = [];
  for (const candidate of candidates) {
    if (found.push(candidate) <= FILE_LIMIT) continue;
    throw new Refusal(`That is more than the limit of ${grouped(FILE_LIMIT)} files at once.`);
  }
  return found;
}
