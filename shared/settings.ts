import { DEFAULT_NAME } from './text/player-name';

/** How much of a mode a player has played. */
export interface Tally {
  readonly rounds: number;
  readonly seconds: number;
}

/** One player's choices and progress. */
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
  /** By `rulesKey` (`pod-chase/par`), then by stage number: the most stars won, 0 if only reached. */
  readonly progress: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** By `modeKey`: the rounds that were played to their end, and the time spent in live play. */
  readonly played: Readonly<Record<string, Tally>>;
  /**
   * By `rulesKey`, then by stage number or collectable. Higher is better: the most points or the
   * largest size or, on a stage with no score, minus the fewest frames.
   */
  readonly bests: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** Whether the hint that teaches rewinding has done its work. */
  readonly rewindTaught: boolean;
}

/** The settings whose numbers are personal records: where two versions meet, the higher stays. */
export const RECORD_FIELDS: readonly (keyof Settings)[] = ['progress', 'played', 'bests'];

/** What a new player starts with. */
export const DEFAULT_SETTINGS: Settings = {
  name: DEFAULT_NAME,
  volume: 0.7,
  muted: false,
  layout: 'border',
  motion: 'system',
  speeds: {},
  keys: {},
  progress: {},
  played: {},
  bests: {},
  rewindTaught: false,
};
