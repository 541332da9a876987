import { createStore } from 'zustand/vanilla';
import { FIRST_PLAYER, type PlayerId } from '../../shared/engine/identity';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings';
import type { Notifier } from './notifier';
import type { Platform } from './platform';

/** The player's settings. */
export class SettingsStore {
  readonly store = createStore<Settings>(() => DEFAULT_SETTINGS);

  constructor(
    private readonly platform: Platform,
    private readonly notifier: Notifier,
  ) {}

  /** The settings as they stand. */
  get current(): Settings {
    return this.store.getState();
  }

  /** The player whose settings these are, and who owns the rounds that are played now. */
  get playerId(): PlayerId {
    return FIRST_PLAYER;
  }

  /** Whether motion is to be reduced, by the player's choice or the system's. */
  get calm(): boolean {
    const { motion } = this.current;
    return motion === 'system' ? this.platform.prefersReducedMotion() : motion === 'reduced';
  }

  /** Changes some settings, at once and on disk. */
  change(change: Partial<Settings>): void {
    this.store.setState(change);
    const save = (): Promise<void> => this.platform.request('settings:save', this.current);
    void this.notifier.attempt(save, 'offer-retry');
  }
}
