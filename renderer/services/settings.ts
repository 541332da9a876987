import { createStore } from 'zustand/vanilla';
import type { PlayerId } from '../../shared/engine/history/identity';
import { FIRST_ROSTER, settingsOf, withSettings, type Roster } from '../../shared/roster';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings';
import type { Outbox } from './outbox';
import type { Platform } from './platform';

/** The settings of whoever is playing, and the roster that they are part of. */
export class SettingsStore {
  readonly roster = createStore<Roster>(() => FIRST_ROSTER);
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
    return this.roster.getState().playing;
  }

  /** A player's name, or the default one if they have been removed. */
  nameOf(player: PlayerId): string {
    return (this.roster.getState().players[player] ?? DEFAULT_SETTINGS).name;
  }

  /** Whether motion is to be reduced, by the player's choice or the system's. */
  get calm(): boolean {
    const { motion } = this.current;
    return motion === 'system' ? this.platform.prefersReducedMotion() : motion === 'reduced';
  }

  /** Changes some settings of whoever is playing, at once and on disk. */
  change(change: Partial<Settings>): void {
    this.save(withSettings(this.roster.getState(), this.playerId, change));
  }

  /** Replaces the roster, at once and on disk. */
  save(roster: Roster): void {
    this.load(roster);
    this.outbox.post({ key: this, run: () => this.platform.request('settings:save', roster) });
  }

  /** Takes up a roster that is on disk already. */
  load(roster: Roster): void {
    this.roster.setState(roster, true);
    this.store.setState(settingsOf(roster), true);
  }
}
