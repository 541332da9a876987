import { createStore } from 'zustand/vanilla';
import { isArchive } from '../../../shared/challenges/hand-in-names';
import { findInvitation } from '../../../shared/challenges/invitation';
import { challengeIn, challengeNamed, recordOf } from '../../../shared/challenges/tries';
import { unplayedRound } from '../../../shared/challenges/unplayed';
import type { GameId } from '../../../shared/engine/game';
import {
  challengeKey,
  toChallengeName,
  type Challenge,
} from '../../../shared/engine/history/challenge';
import type { Content } from '../../../shared/engine/history/definition';
import type { Round } from '../../../shared/engine/history/round';
import { levelKey } from '../../../shared/levels/level-key';
import { levelKindOf } from '../../../shared/levels/level-kind';
import { messageOf } from '../../../shared/refusal';
import { OUTSIDE_FOLDER } from '../../../shared/store/data-layout';
import type { FileHandle } from '../../../shared/store/file-handle';
import type { KeptContender } from '../../../shared/store/tables/table-rows';
import { t } from '../../../shared/text/translate';
import type { BaseServices } from '../../services/base-services';
import { contenderName } from '../../wording/phrases';
import { emptyReport, handIn, type IntakeReport } from './hand-in';
import type { Leagues } from './leagues';

interface Needs extends Pick<
  BaseServices,
  'platform' | 'notifier' | 'jobs' | 'navigation' | 'ledger' | 'settings'
> {
  readonly leagues: Leagues;
}

interface ChallengesState {
  /** Null for whichever is today's. */
  readonly chosen: Challenge | null;
  /** What was read of an invitation with no sound check, until the player confirms it. */
  readonly unconfirmed: Challenge | null;
  readonly intake: IntakeReport | null;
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

  /** Goes to a challenge; with null, to today's. */
  show(chosen: Challenge | null): void {
    this.store.setState({ chosen, unconfirmed: null });
    this.needs.leagues.show(null);
    this.needs.navigation.showScreen('challenges');
  }

  /** Goes to a challenge, and puts it on the list. */
  join(challenge: Challenge): void {
    const { ledger, platform } = this.needs;
    const joined = { challenge, count: 0, onTheDay: false, changed: new Date().toISOString() };
    ledger.merge([ledger.current.entry('tries', challengeKey(challenge), joined)]);
    this.show(challenge);
    void this.change(() => platform.request('challenges:set-listed', [challenge], true));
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
      this.needs.notifier.warn(messageOf(error));
      return true;
    }
  }

  /** Makes a challenge of some levels, under the name of the level or its pack, and goes to it. */
  async setOnLevels(id: GameId, title: string, content: Content): Promise<void> {
    const { platform, notifier } = this.needs;
    await notifier.attempt(async () => {
      const challenge = challengeNamed({ id, content }, { name: toChallengeName(title) });
      await platform.request(
        'challenges:keep',
        challenge,
        unplayedRound(challenge, { id, content }),
      );
      this.join(challenge);
    });
  }

  /**
   * Takes note of a round that is being opened. One with no frames is an invitation, and is joined.
   * Somebody's round on levels that the player knows is ranked, as if it had been dropped here.
   */
  async receive(round: Round, file: FileHandle): Promise<'invitation' | 'round'> {
    const { ledger } = this.needs;
    const { line, owner } = round;
    const challenge = challengeIn(round);
    if (owner !== null) return 'round';
    if (challenge && line.length === 0) {
      await this.addQuietly(file);
      this.join(challenge);
      return 'invitation';
    }
    const [level] = line.definition.content ?? [];
    const isKnown = challenge
      ? level && recordOf(ledger.current.tries(), challenge)
      : level &&
        ledger.current.best(line.game.id, levelKey(levelKindOf(line.game.id), level)) !== undefined;
    // Watching a round from the library must not put it back on a table.
    if (isKnown && file.token.startsWith(`${OUTSIDE_FOLDER}/`)) await this.addQuietly(file);
    return 'round';
  }

  /** Whether files that were dropped on any screen are for the tables: several, an archive or a folder. */
  takes(files: readonly FileHandle[]): boolean {
    return files.length > 1 || files.some(({ name }) => isArchive(name) || !name.includes('.'));
  }

  /** Shows the Open dialog, and adds what is picked. */
  async pick(wanted: 'replays' | 'replay-folders'): Promise<void> {
    const { platform, notifier } = this.needs;
    const picked = await notifier.attempt(() => platform.request('dialog:open', wanted));
    if (picked?.length) await this.add(picked);
  }

  /** Ranks files, folders and archives, and shows where they went. What was done before a Cancel stays. */
  async add(picked: readonly FileHandle[]): Promise<void> {
    const { notifier, jobs, leagues, navigation } = this.needs;
    const intake = emptyReport();
    navigation.showScreen('challenges');
    await notifier.attempt(() =>
      jobs.run(t('Ranking the replays'), (job) => handIn(this.needs, picked, intake, job)),
    );
    const { chosen } = this.store.getState();
    const [first] = intake.challenges;
    const isShown = chosen && intake.challenges.map(challengeKey).includes(challengeKey(chosen));
    if (leagues.shown) leagues.include(leagues.shown, intake.challenges);
    else if (first && !isShown) this.store.setState({ chosen: first });
    this.tableChanged(intake);
  }

  /** Ranks one file, and stays where the player is. */
  addQuietly(file: FileHandle): Promise<void> {
    return this.change(() => handIn(this.needs, [file], emptyReport()));
  }

  /** Takes a round off a table, and offers to put it back. */
  async removeRow(row: KeptContender): Promise<void> {
    const { platform, notifier } = this.needs;
    const removed = await notifier.attempt(() => platform.request('tables:remove', row.digest));
    if (!removed) return;
    this.tableChanged();
    notifier.offerUndo(
      t('Took {name} off the table.', { name: contenderName(row) }),
      () => void this.change(() => platform.request('ledger:merge', removed)),
    );
  }

  /** Takes a challenge off the list until it is joined again. Its table and everybody's tries stay. */
  removeChallenge(challenge: Challenge): Promise<void> {
    const { platform, notifier } = this.needs;
    return this.change(async () => {
      await platform.request('challenges:set-listed', [challenge], false);
      this.show(null);
      const text = t('Took “{name}” off the list.', { name: challenge.name });
      notifier.offerUndo(text, () => this.join(challenge));
    });
  }

  /** Has the tables on screen read again. */
  tableChanged(intake: IntakeReport | null = null): void {
    this.store.setState(({ revision }) => ({ intake, revision: revision + 1 }));
  }

  private async change(work: () => Promise<unknown>): Promise<void> {
    await this.needs.notifier.attempt(work);
    this.tableChanged();
  }
}
