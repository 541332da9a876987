import { createStore } from 'zustand/vanilla';
import { challengeIn, hasTried } from '../../../shared/challenges/tries';
import type { Challenge } from '../../../shared/engine/history/challenge';
import type { Round } from '../../../shared/engine/history/round';
import type { FileHandle } from '../../../shared/store/file-handle';
import type { BaseServices } from '../../services/base-services';

/** Somebody's round of a challenge that the player has not tried yet. */
interface Spoiler {
  readonly challenge: Challenge;
  readonly round: Round;
  readonly file: FileHandle;
  /** Goes on to show the round. */
  readonly reveal: () => void;
}

/** Offers to let the player try a challenge before they see somebody's round of it. Watching is free. */
export class FirstTryGuard {
  /** What the sheet that makes the offer is about. */
  readonly spoiler = createStore<Spoiler | null>(() => null);

  constructor(private readonly needs: Pick<BaseServices, 'navigation' | 'ledger'>) {}

  /** Calls `reveal` to show a file's round, at once or when the player has chosen to. */
  admit(round: Round, file: FileHandle, reveal: () => void): void {
    const { navigation, ledger } = this.needs;
    const challenge = round.owner === ledger.current.player ? null : challengeIn(round);
    if (!challenge || hasTried(ledger.current.tries(), challenge)) return reveal();
    this.spoiler.setState({ challenge, round, file, reveal });
    navigation.showSheet('spoiler');
  }
}
