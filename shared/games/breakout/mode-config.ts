import type { BreakoutLevel } from './level';

/** All that differs between the modes. */
export interface ModeConfig {
  readonly mode: string;
  readonly rules: number;
  /** Played by a round that is given none. */
  readonly levels: readonly BreakoutLevel[];
  /** The ball's speed at a serve, in units a frame, on the first level and on the last. */
  readonly firstSpeed: number;
  readonly lastSpeed: number;
  /** Whether bricks drop power-ups. */
  readonly powerUps: boolean;
  /** What multiplies a brick's points: the level's number, or the combo. */
  readonly multiplier: 'level' | 'combo';
}
