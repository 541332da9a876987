import { DEFAULT_NAME } from './text/player-name';

/** One player's choices. */
export interface Settings {
  readonly name: string;
  /** From 0 to 1. */
  readonly volume: number;
  readonly muted: boolean;
  readonly layout: 'border' | 'flow';
  readonly motion: 'system' | 'reduced' | 'full';
  /** By `modeKey`: the speed of live play on the clock, where the player has changed it. */
  readonly speeds: Readonly<Record<string, number>>;
  /** Keys that replace the defaults, by command (`undo`) or by game and action (`breakout/left`). */
  readonly keys: Readonly<Record<string, readonly string[]>>;
  /** Whether the hint that teaches rewinding has done its work. */
  readonly rewindTaught: boolean;
}

/** What a new player starts with. */
export const DEFAULT_SETTINGS: Settings = {
  name: DEFAULT_NAME,
  volume: 0.7,
  muted: false,
  layout: 'border',
  motion: 'system',
  speeds: {},
  keys: {},

  rewindTaught: false,
};
