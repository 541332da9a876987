import { createStore } from 'zustand/vanilla';
import type { KeptContender } from '../../shared/channels/challenges';
import { dailyChallenge, dayOf } from '../../shared/challenges/daily';
import { findInvitation } from '../../shared/challenges/invitation';
import type { Exclusion } from '../../shared/challenges/judge';
import { challengeKey, type Challenge } from '../../shared/engine/history/challenge';
import type { Tickable } from '../../shared/engine/playback/loop';
import type { FileHandle } from '../../shared/ipc';
import { messageOf } from '../../shared/refusal';
import type { BaseServices } from '../services/base-services';
import type { Job } from '../services/jobs';
import { contenderName } from '../ui/phrases';
import { withReads } from './read-round';
import type { Session } from './session';
import type { TryKeeper } from './try-keeper';

interface Needs extends Pick<BaseServices, 'platform' | 'notifier' | 'jobs' | 'navigation'> {
  readonly tries: TryKeeper;
}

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
    void this.needs.tries.remember(challenge);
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
  async pick(challenge: Challenge, kind: 'files' | 'folder'): Promise<void> {
    const { platform, notifier } = this.needs;
    const picked = await notifier.attempt(() => platform.request('challenges:pick', kind));
    if (picked?.length) await this.add(challenge, picked);
  }

  /** Plays files and folders through, and ranks them. What was done before a Cancel stays. */
  async add(challenge: Challenge, picked: readonly FileHandle[]): Promise<void> {
    const { notifier, jobs } = this.needs;
    const intake: Intake = { key: challengeKey(challenge), added: 0, known: 0, leftOut: [] };
    await notifier.attempt(() =>
      jobs.run('Playing the replays through', (job) => this.takeIn(challenge, picked, intake, job)),
    );
    this.changed(intake);
  }

  /** Takes a round off a table, and offers to put it back. */
  async remove(challenge: Challenge, row: KeptContender): Promise<void> {
    const { platform, notifier } = this.needs;
    const list = async (listed: boolean): Promise<void> => {
      await platform.request('challenges:list', challenge, row.file, listed);
      this.changed();
    };
    await notifier.attempt(async () => {
      await list(false);
      const putBack = (): void => void notifier.attempt(() => list(true));
      notifier.offerUndo(`Took ${contenderName(row)} off the table.`, putBack);
    });
  }

  /** The observer that puts a session's endings on its challenge's table. */
  observe(session: Session): Tickable {
    const { platform, notifier } = this.needs;
    return {
      tick: ({ live, over }) => {
        const { challenge, ranked } = session.machine.round;
        if (!live || !over || !challenge || !ranked) return;
        const replay = session.toReplay();
        void notifier.attempt(async () => {
          await platform.request('challenges:enter', replay);
          this.changed();
        }, 'offer-retry');
      },
    };
  }

  private takeIn(
    challenge: Challenge,
    picked: readonly FileHandle[],
    intake: Intake,
    { signal, report }: Job,
  ): Promise<void> {
    const { platform } = this.needs;
    return withReads(platform, signal, async (job) => {
      const found = await platform.request('challenges:find', picked, job);
      for (const [index, file] of found.entries()) {
        signal.throwIfAborted();
        report(index / found.length);
        const outcome = await platform.request('challenges:add', challenge, file, job);
        if (typeof outcome === 'object') intake.leftOut.push(outcome);
        else if (outcome !== 'no-replay') intake[outcome]++;
      }
    });
  }

  private changed(intake: Intake | null = null): void {
    this.store.setState(({ revision }) => ({ intake, revision: revision + 1 }));
  }
}
