import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Entry } from '../../shared/store/ledger/entry';
import { Ledger } from '../../shared/store/ledger/ledger';
import { PlayerLedger } from '../../shared/store/ledger/player-ledger';
import type { Outbox } from './outbox';
import type { Platform } from './platform';
import type { SettingsStore } from './settings';

/** The page's copy of the players' ledger. It changes at once, and the disk follows. */
export class LedgerStore {
  /** The part of whoever is playing. */
  readonly store: StoreApi<PlayerLedger>;
  private unsaved = Ledger.EMPTY;

  constructor(
    private readonly platform: Platform,
    private readonly outbox: Outbox,
    private readonly settings: SettingsStore,
  ) {
    this.store = createStore(() => new PlayerLedger(Ledger.EMPTY, settings.playerId));
    settings.household.subscribe(({ playing }, before) => {
      if (playing !== before.playing) this.show(this.current.whole);
    });
  }

  /** The part of whoever is playing, as it stands. */
  get current(): PlayerLedger {
    return this.store.getState();
  }

  /** Takes up entries that are on the disk already. */
  load(entries: readonly Entry[]): void {
    this.show(this.current.whole.merge(entries));
  }

  /** Merges entries, at once and on the disk. */
  merge(entries: readonly Entry[]): void {
    const before = this.current.whole;
    const after = before.merge(entries);
    if (after.changedSince(before).length === 0) return;
    this.show(after);
    this.unsaved = this.unsaved.merge(entries);
    this.outbox.post({ key: this, run: () => this.save() });
  }

  /** Drops entries that have gone from the disk. */
  drop(entries: readonly Entry[]): void {
    this.show(this.current.whole.delete(entries));
  }

  private show(ledger: Ledger): void {
    this.store.setState(new PlayerLedger(ledger, this.settings.playerId), true);
  }

  private async save(): Promise<void> {
    const sent = this.unsaved;
    await this.platform.request('ledger:merge', sent.entries());
    if (this.unsaved === sent) this.unsaved = Ledger.EMPTY;
  }
}
