import { createStore } from 'zustand/vanilla';
import type { PlayerId } from '../../shared/engine/history/identity';
import { FIRST_HOUSEHOLD, settingsOf, withSettings, type Household } from '../../shared/household';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings';
import type { Outbox } from './outbox';
import type { Platform } from './platform';

/** The settings of whoever is playing, and the household that they belong to. */
export class SettingsStore {
  readonly household = createStore<Household>(() => FIRST_HOUSEHOLD);
  readonly store = createStore<Settings>(() => DEFAULT_SETTINGS);

  constructor(
    private readonly platform: Platform,
    private readonly outbox: Outbox,
  ) {}

  /** The settings as they stand. */
  get current(): Settings {
    return this.store.getState();
  }

  /** The player whose settings these are, and who owns the rounds that are played now. */
  get playerId(): PlayerId {
    return this.household.getState().playing;
  }

  /** A player's name, or the default one if they have been removed. */
  nameOf(player: PlayerId): string {
    return (this.household.getState().players[player] ?? DEFAULT_SETTINGS).name;
  }

  /** Whether motion is to be reduced, by the player's choice or the system's. */
  get calm(): boolean {
    const { motion } = this.current;
    return motion === 'system' ? this.platform.prefersReducedMotion() : motion === 'reduced';
  }

  /** Changes some settings of whoever is playing, at once and on disk. */
  change(change: Partial<Settings>): void {
    this.save(withSettings(this.household.getState(), this.playerId, change));
  }

  /** Replaces the household, at once and on disk. */
  save(household: Household): void {
    this.load(household);
    this.outbox.post({ key: this, run: () => this.platform.request('settings:save', household) });
  }

  /** Takes up a household that is on disk already. */
  load(household: Household): void {
    this.household.setState(household, true);
    this.store.setState(settingsOf(household), true);
  }
}
