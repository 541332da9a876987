import { createStore } from 'zustand/vanilla';
import { inOrder, type League } from '../../../shared/challenges/stored-league';
import type { Challenge } from '../../../shared/engine/history/challenge';
import { t } from '../../../shared/text/translate';
import type { BaseServices } from '../../services/base-services';
import type { Message } from '../../services/notifier';

type Needs = Pick<BaseServices, 'platform' | 'notifier' | 'outbox'>;

interface LeaguesState {
  readonly all: readonly League[];
  /** The id of the one that the Challenges screen shows, if it shows one. */
  readonly shown: string | null;
}

/** The installation's leagues. They change at once, and the disk follows. */
export class Leagues {
  readonly store = createStore<LeaguesState>(() => ({ all: [], shown: null }));
  private undo: Message | null = null;

  constructor(private readonly needs: Needs) {}

  /** The league that the Challenges screen shows, if it shows one. */
  get shown(): League | undefined {
    const { all, shown } = this.store.getState();
    return all.find(({ id }) => id === shown);
  }

  /** Reads them afresh, as a restored backup may have brought some, unless an edit is still unsaved. */
  async load(): Promise<void> {
    const { platform, outbox } = this.needs;
    const before = this.store.getState().all;
    if ((await outbox.flush()) !== null && before.length > 0) return;
    const all = await platform.request('leagues:list');
    if (this.store.getState().all === before) this.store.setState({ all });
  }

  /** Shows a league, or with null a challenge again. */
  show(id: string | null): void {
    this.store.setState({ shown: id });
  }

  /** Adds a league, or replaces the one with its id. With a sentence, says that and offers an Undo. */
  save(league: League, done?: string): void {
    const { platform, notifier, outbox } = this.needs;
    const { all } = this.store.getState();
    const before = all.find(({ id }) => id === league.id);
    this.store.setState({ all: [...all.filter((each) => each !== before), league] });
    outbox.post({ key: league.id, run: () => platform.request('leagues:save', league) });
    this.dropUndo();
    if (done && before) this.undo = notifier.offerUndo(done, () => this.save(before));
  }

  /** Adds to a league those of some challenges that it does not have yet. */
  include(league: League, challenges: readonly Challenge[]): void {
    const wider = { ...league, challenges: inOrder([...league.challenges, ...challenges]) };
    const added = wider.challenges.length - league.challenges.length;
    if (added > 0)
      this.save(
        wider,
        t('Added {added, plural, one {# challenge} other {# challenges}} to {league}.', {
          added,
          league: league.name,
        }),
      );
  }

  /** Deletes a league, and offers to bring it back. Its challenges and their tables stay. */
  delete(league: League): void {
    const { platform, notifier, outbox } = this.needs;
    this.store.setState(({ all }) => ({ all: all.filter(({ id }) => id !== league.id) }));
    outbox.post({ key: league.id, run: () => platform.request('leagues:delete', league) });
    this.dropUndo();
    notifier.offerUndo(t('Deleted the league {league}.', { league: league.name }), () =>
      this.save(league),
    );
  }

  // An Undo puts back the whole league, so an older one would undo later edits too.
  private dropUndo(): void {
    if (this.undo) this.needs.notifier.dismiss(this.undo);
    this.undo = null;
  }
}
