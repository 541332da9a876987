import { createStore } from 'zustand/vanilla';
import { blankRecord, nextTry, type Tries, type TryRecord } from '../../shared/challenges/tries';
import {
  challengeOf,
  seedOf,
  type Challenge,
  type ChallengeTry,
} from '../../shared/engine/history/challenge';
import type { PlayerId } from '../../shared/engine/history/identity';
import type { Round } from '../../shared/engine/history/round';
import type { FileHandle } from '../../shared/ipc';
import type { BaseServices } from '../services/base-services';

type Needs = Pick<BaseServices, 'platform' | 'notifier' | 'navigation' | 'settings'>;

/** A replay that is held back, because to see it would cost the player their first try. */
interface Spoiler {
  readonly challenge: Challenge;
  readonly player: string;
  readonly file: FileHandle;
  /** Gives up the first try, and goes on to show the replay. */
  readonly reveal: () => void;
}

/** The challenge that a round is a try at; null if it is none, or only claims to be. */
export function challengeIn({
  line,
  challenge,
}: Pick<Round, 'line' | 'challenge'>): Challenge | null {
  const claimed = challenge && challengeOf(line.game.id, challenge);
  return claimed && line.game.scored && seedOf(claimed) === line.definition.seed ? claimed : null;
}

/** Whether to see a round would cost a player their first try at its challenge. */
export function spoils(round: Round, tries: Tries, player: PlayerId): boolean {
  const challenge = round.owner === player ? null : challengeIn(round);
  return challenge !== null && nextTry(tries, challenge, player).attempt === 1;
}

/** Counts the player's tries at challenges, and guards the first. */
export class TryKeeper {
  /** Every player's records, as they were last read. */
  readonly store = createStore<Tries>(() => []);
  /** What the sheet that offers the first try is about. */
  readonly spoiler = createStore<Spoiler | null>(() => null);

  constructor(private readonly needs: Needs) {}

  /** Reads the records again. */
  async refresh(): Promise<void> {
    await this.update(() => this.needs.platform.request('challenges:tries'));
  }

  /** Puts a challenge on the player's list, at no cost. */
  async remember(challenge: Challenge): Promise<void> {
    await this.note(blankRecord(challenge, this.needs.settings.playerId, new Date()));
  }

  /** Uses up the player's next try. Undefined if that could not be written down. */
  begin(challenge: Challenge): Promise<ChallengeTry | undefined> {
    const { platform, notifier, settings } = this.needs;
    return notifier.attempt(() =>
      platform.request('challenges:begin', challenge, settings.playerId),
    );
  }

  /** Calls `show` for a file's round, after asking if it would spoil a first try. */
  async admit(round: Round, file: FileHandle, show: () => void): Promise<void> {
    const { navigation, settings } = this.needs;
    if (round.owner === settings.playerId || !round.line.game.scored) return show();
    const reveal = (): void => {
      void this.note(this.sightOf(round));
      show();
    };
    const challenge = challengeIn(round);
    if (!challenge) return reveal();
    await this.refresh();
    if (!spoils(round, this.store.getState(), settings.playerId)) return reveal();
    this.spoiler.setState({ challenge, player: round.player, file, reveal });
    navigation.showSheet('spoiler');
  }

  // A replay that names no challenge may still be on the seed of one.
  private sightOf(round: Round): TryRecord {
    const { id, seed } = round.line.definition;
    return {
      game: id.game,
      mode: id.mode,
      name: challengeIn(round)?.name ?? null,
      seed,
      player: this.needs.settings.playerId,
      attempts: 1,
      played: false,
      onTheDay: false,
      changed: new Date().toISOString(),
    };
  }

  private note(record: TryRecord): Promise<void> {
    return this.update(() => this.needs.platform.request('challenges:note', record));
  }

  private async update(request: () => Promise<Tries>): Promise<void> {
    const tries = await this.needs.notifier.attempt(request);
    if (tries) this.store.setState(tries, true);
  }
}
