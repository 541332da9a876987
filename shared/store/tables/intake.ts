import { readHeap, type HeapItem, type HeapFile } from '../../challenges/heap';
import { judge, type Exclusion } from '../../challenges/judge';
import { challengeClaimed, levelsKey } from '../../challenges/tries';
import { modeKey } from '../../engine/game';
import { challengeKey, seedOf, type Challenge } from '../../engine/history/challenge';
import { frameCount } from '../../engine/history/input-codec';
import type { Replay } from '../../replay/replay';
import { printable } from '../../text/printable';
import { t } from '../../text/translate';
import type { Files } from '../files';
import type { Entry } from '../ledger/entry';
import type { ChallengeTables } from './challenge-tables';

// The store does nothing else during a slice, so an autosave waits about this long at most.
const SLICE_MILLISECONDS = 300;

/** What has become so far of the files that were handed in. */
export interface IntakeStep {
  /** How many rounds were kept, and how many were here already. */
  added: number;
  known: number;
  readonly leftOut: Exclusion[];
  /** What was passed over or guessed at in files that were ranked. Each names its file. */
  readonly warnings: string[];
  /** The challenges that those files were for. */
  readonly challenges: Challenge[];
  /** How much of the whole heap is done; null once all is. */
  share: number | null;
}

/** Puts each round in a heap of files on its own challenge's table, a slice of the work at a time. */
export class Intake {
  private readonly items = this.readAll();
  /** The challenges that are known, for rounds which give only their seed. */
  private readonly bySeed = new Map<string, Challenge>();
  /** The paths of such rounds whose challenge is not known yet, as a later file may name it. */
  private readonly unplaced = new Set<string>();
  private readonly report: IntakeStep = {
    added: 0,
    known: 0,
    leftOut: [],
    warnings: [],
    challenges: [],
    share: 0,
  };

  constructor(
    private readonly heap: readonly HeapFile[],
    known: readonly Challenge[],
    private readonly files: Files,
    private readonly tables: ChallengeTables,
  ) {
    for (const challenge of known) this.learn(challenge);
  }

  /** Does the next slice. All that it reports is on the disk. */
  async next(): Promise<IntakeStep> {
    const entries: Entry[] = [];
    const end = Date.now() + SLICE_MILLISECONDS;
    do {
      const { done, value } = await this.items.next();
      if (done) this.report.share = null;
      else entries.push(...(await this.take(value, entries)));
    } while (this.report.share !== null && Date.now() < end);
    await this.tables.record(entries);
    return { ...this.report };
  }

  private async *readAll(): AsyncGenerator<HeapItem, void> {
    const again: HeapFile[] = [];
    for (const [index, file] of this.heap.entries()) {
      const waiting = this.unplaced.size;
      for await (const found of readHeap([file], this.files.decodeText)) {
        this.report.share = (index + found.share) / this.heap.length;
        if ('replay' in found && !this.challengeFor(found.replay)) this.unplaced.add(found.path);
        else yield found;
      }
      if (this.unplaced.size > waiting) again.push(file);
    }
    for await (const found of readHeap(again, this.files.decodeText)) {
      if (this.unplaced.has(found.path)) yield found;
    }
  }

  /** Counts one file in the report, and gives the entries that it adds. */
  private async take(found: HeapItem, pending: Entry[]): Promise<Entry[]> {
    const { report } = this;
    const leaveOut = (exclusion: Exclusion): Entry[] => (report.leftOut.push(exclusion), []);
    if ('problem' in found) return leaveOut({ faulty: true, reason: found.problem });
    const { replay } = found;
    const path = printable(found.path);
    const challenge = this.challengeFor(replay);
    const verdict = challenge && isUnplayed(replay) ? null : judge(replay, path);
    if (verdict && 'reason' in verdict) return leaveOut(verdict);
    if (verdict && !challenge && verdict.clearedLevel === undefined) {
      const reason = `${path}: ${t('The round belongs to no challenge.')}`;
      return leaveOut({ faulty: false, reason });
    }

    if (challenge) await this.note(challenge, replay);
    if (!verdict) return [];
    report.warnings.push(...(verdict.warnings ?? []).map((warning) => `${path}: ${warning}`));
    const entries = await this.tables.admit(challenge, verdict, path, pending);
    report[entries.length > 0 ? 'added' : 'known']++;
    return entries;
  }

  private async note(challenge: Challenge, round: Replay): Promise<void> {
    const { challenges } = this.report;
    if (challenges.some((each) => challengeKey(each) === challengeKey(challenge))) return;
    challenges.push(challenge);
    this.learn(challenge);
    if (challenge.levels || isUnplayed(round)) await this.tables.keepChallenge(challenge, round);
  }

  private challengeFor(replay: Replay): Challenge | null {
    const { id, seed } = replay.definition;
    if (replay.challenge) return challengeClaimed(replay);
    return this.bySeed.get(seedKey(id, seed, levelsKey(replay.definition))) ?? null;
  }

  private learn(challenge: Challenge): void {
    this.bySeed.set(seedKey(challenge, seedOf(challenge), challenge.levels), challenge);
  }
}

function seedKey(mode: Omit<Challenge, 'name'>, seed: number, levels = ''): string {
  return `${modeKey(mode)} ${seed} ${levels}`;
}

function isUnplayed({ main }: Replay): boolean {
  return frameCount(main.inputs) === 0;
}
