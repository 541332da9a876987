import type { Jobs } from './jobs';
import type { LedgerStore } from './ledger-store';
import type { Navigation } from './navigation';
import type { Notifier } from './notifier';
import type { Outbox } from './outbox';
import type { Platform } from './platform';
import type { SettingsStore } from './settings';

/** The services that know no game and no round. Those above are each handed the ones they need. */
export interface BaseServices {
  readonly platform: Platform;
  readonly notifier: Notifier;
  readonly jobs: Jobs;
  readonly navigation: Navigation;
  readonly outbox: Outbox;
  readonly settings: SettingsStore;
  readonly ledger: LedgerStore;
}
