import type { Step } from '../../shared/engine/game';
import type { Point } from '../../shared/engine/geometry';

/**
 * Puts a game of turns and squares into words, so that it can be played with a screen reader. Each
 * member gives whole sentences. Squares count eastwards in `x`, and northwards in `y`.
 */
export interface Narrator<State = unknown> {
  /** What happened in a turn that has just been played. */
  outcome(step: Step<State>, before: State): readonly string[];
  /** What the next move depends on. It is said after every turn, so it must be short. */
  situation(state: State): readonly string[];
  /** Everything on the board, for a player who asks. */
  overview(state: State): readonly string[];
  /** The player's square, where looking around begins. */
  player(state: State): Point;
  /** What is on a square, or null for one that is off the board. */
  square(state: State, at: Point): readonly string[] | null;
}
