import { createStore } from 'zustand/vanilla';
import { dailyChallenge, dayOf } from '../../../shared/challenges/daily';
import { findInvitation } from '../../../shared/challenges/invitation';
import type { Exclusion } from '../../../shared/challenges/judge';
import { challengeKey, type Challenge } from '../../../shared/engine/history/challenge';
import { messageOf } from '../../../shared/refusal';
import type { FileHandle } from '../../../shared/store/file-handle';
import type { KeptContender } from '../../../shared/store/tables/challenge-tables';
import type { BaseServices } from '../../services/base-services';
import type { Job } from '../../services/jobs';
import { contenderName } from '../../ui/phrases';
import { withReads } from '../starting/read-round';

type Needs = Pick<BaseServices, 'platform' | 'notifier' | 'jobs' | 'navigation' | 'ledger'>;

/** What became of the files that were last given to a challenge. */
interface Intake {
  /** The challenge's key. */
  readonly key: string;
  added: number;
  known: number;
  readonly leftOut: Exclusion[];
}

interface ChallengesState {
  /** Null for whichever is today's. */
  readonly chosen: Challenge | null;
  /** What was read of an invitation with no sound check, until the player confirms it. */
  readonly unconfirmed: Challenge | null;
  readonly intake: Intake | null;
  /** Goes up whenever a table changes. */
  readonly revision: number;
}

/** Knows which challenge the player is looking at, and puts rounds on the challenges' tables. */
export class Challenges {
  readonly store = createStore<ChallengesState>(() => ({
    chosen: null,
    unconfirmed: null,
    intake: null,
    revision: 0,
  }));

  constructor(private readonly needs: Needs) {}

  /** The challenge that the Challenges screen shows. */
  get shown(): Challenge {
    return this.store.getState().chosen ?? dailyChallenge(dayOf(new Date()));
  }

  /** Goes to a challenge; with null, to today's. */
  show(chosen: Challenge | null): void {
    this.store.setState({ chosen, unconfirmed: null });
    this.needs.navigation.showScreen('challenges');
  }

  /** Goes to a challenge, and puts it on the player's list. */
  join(challenge: Challenge): void {
    const { ledger } = this.needs;
    const joined = { challenge, count: 0, onTheDay: false, changed: new Date().toISOString() };
    ledger.merge([ledger.current.entry('tries', challengeKey(challenge), joined)]);
    this.show(challenge);
  }

  /** Joins the challenge that pasted text invites to, or asks first. False if it is no invitation. */
  accept(text: string): boolean {
    try {
      const invitation = findInvitation(text);
      if (invitation?.intact) this.join(invitation.challenge);
      else if (invitation) {
        this.show(null);
        this.store.setState({ unconfirmed: invitation.challenge });
      }
      return invitation !== null;
    } catch (error) {
      this.needs.notifier.tell({ kind: 'problem', text: messageOf(error) });
      return true;
    }
  }

  /** Shows the Open dialog, and adds what is picked. */
  async pick(challenge: Challenge, wanted: 'replays' | 'replay-folders'): Promise<void> {
    const { platform, notifier } = this.needs;
    const picked = await notifier.attempt(() => platform.request('dialog:open', wanted));
    if (picked?.length) await this.add(challenge, picked);
  }

  /** Plays files and folders through, and ranks them. What was done before a Cancel stays. */
  async add(challenge: Challenge, picked: readonly FileHandle[]): Promise<void> {
    const { notifier, jobs } = this.needs;
    const intake: Intake = { key: challengeKey(challenge), added: 0, known: 0, leftOut: [] };
    await notifier.attempt(() =>
      jobs.run('Playing the replays through', (job) => this.takeIn(challenge, picked, intake, job)),
    );
    this.tableChanged(intake);
  }

  /** Takes a round off a table, and offers to put it back. */
  async remove(row: KeptContender): Promise<void> {
    const { platform, notifier } = this.needs;
    await notifier.attempt(async () => {
      const removed = await platform.request('tables:remove', row.key);
      this.tableChanged();
      const putBack = (): Promise<void> =>
        platform.request('ledger:merge', removed).then(() => this.tableChanged());
      notifier.offerUndo(
        `Took ${contenderName(row)} off the table.`,
        () => void notifier.attempt(putBack),
      );
    });
  }

  /** Has the tables on screen read again. */
  tableChanged(intake: Intake | null = null): void {
    this.store.setState(({ revision }) => ({ intake, revision: revision + 1 }));
  }

  private takeIn(
    challenge: Challenge,
    picked: readonly FileHandle[],
    intake: Intake,
    { signal, report }: Job,
  ): Promise<void> {
    const { platform } = this.needs;
    return withReads(platform, signal, async (job) => {
      const found = await platform.request('tables:find', picked, job);
      for (const [index, file] of found.entries()) {
        signal.throwIfAborted();
        report(index / found.length);
        const outcome = await platform.request('tables:add', challenge, file, job);
        if (typeof outcome === 'object') intake.leftOut.push(outcome);
        else if (outcome !== 'no-replay') intake[outcome]++;
      }
    });
  }
}
