import type { Language } from './text/languages';
import { DEFAULT_NAME } from './text/player-name';

/** The gamepad's buttons that a player can give other jobs, as an Xbox pad prints them. */
export const PAD_BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Start'] as const;

/** One of the {@link PAD_BUTTONS}. */
export type PadButton = (typeof PAD_BUTTONS)[number];

/** What a button can do in a round. Each job goes by the name of the control that usually has it. */
export const PAD_JOBS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'Start',
  'pad-left',
  'pad-right',
  'pad-up',
  'pad-down',
] as const;

/** One of the {@link PAD_JOBS}. */
export type PadJob = (typeof PAD_JOBS)[number];

/** The sizes that the interface can have, where 1 is 100%. */
export const INTERFACE_SIZES = [1, 1.25, 1.5, 1.75, 2] as const;

/** One player's choices. */
export interface Settings {
  readonly name: string;
  /** Null for that of the system. */
  readonly language: Language | null;
  /** From 0 to 1. */
  readonly volume: number;
  readonly muted: boolean;
  readonly layout: 'border' | 'flow';
  readonly motion: 'system' | 'reduced' | 'full';
  /** How large text and controls are: one of the {@link INTERFACE_SIZES}. */
  readonly size: number;
  /** Whether a key acts while it is held, or from one press to the next. */
  readonly holding: 'hold' | 'toggle';
  /** The gamepad's buttons that do another job than their usual one. */
  readonly padJobs: Readonly<Partial<Record<PadButton, PadJob>>>;
  /** From 0, where a stick must be pushed far, to 1, where a touch is enough. */
  readonly stickSensitivity: number;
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
  language: null,
  volume: 0.7,
  muted: false,
  layout: 'border',
  motion: 'system',
  size: 1,
  holding: 'hold',
  padJobs: {},
  stickSensitivity: 0.5,
  speeds: {},
  keys: {},

  rewindTaught: false,
};
