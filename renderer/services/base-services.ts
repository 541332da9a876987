import type { Jobs } from './jobs';
import type { Navigation } from './navigation';
import type { Notifier } from './notifier';
import type { Platform } from './platform';
import type { SettingsStore } from './settings';

/** The services that know no game and no round. Those above are each handed the ones they need. */
export interface BaseServices {
  readonly platform: Platform;
  readonly notifier: Notifier;
  readonly jobs: Jobs;
  readonly navigation: Navigation;
  readonly settings: SettingsStore;
}
