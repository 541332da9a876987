import type { GameId } from '../game';
import type { Level } from '../level';
import type { Options } from '../options';

/** Levels as plain data, in the order in which they are played. */
export type Content = readonly Level[];

/** All that decides how inputs play out. Rounds with equal definitions can share a table. */
export interface Definition {
  readonly id: GameId;
  readonly seed: number;
  readonly options: Options;
  /** The round's own levels. Without any, it plays those that are built into its mode. */
  readonly content?: Content;
}
