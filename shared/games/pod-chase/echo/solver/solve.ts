import { MOST_SELVES } from '../../../../engine/echo/loop-rules';
import { LOOP_ACTION, movesIn } from '../../../../engine/echo/script';
import type { PodStage } from '../stage';
import { WinFinder, type Terms } from './find-win';

/** What the solver has learnt of a stage. */
export interface Solution {
  /** Each self's moves in the win with the fewest selves that it found. Null if it found none. */
  readonly moves: readonly string[] | null;
  /** Whether the search was complete: for fewer selves or, if it found no win, for any number. */
  readonly proven: boolean;
}

/** What is known of a stage whose search was stopped. */
export const COULD_NOT_TELL: Solution = { moves: null, proven: false };

/**
 * Finds a stage's par, and a win at par. For a built-in stage that win is its own solution, once
 * fewer selves are ruled out. It yields about every millisecond.
 */
export function* solveStage(
  stage: PodStage,
  limits?: Pick<Terms, 'mostMoments'>,
): Generator<void, Solution> {
  const finder = new WinFinder(stage, limits);
  let proven = true;
  for (let selves = 1; selves <= MOST_SELVES; selves++) {
    if (selves === stage.solution.length) return { moves: stage.solution.map(movesIn), proven };
    const finding = yield* finder.find(selves);
    if (typeof finding !== 'string') return { moves: finding, proven };
    proven &&= finding === 'none';
  }
  return { moves: null, proven };
}

/** The selves' moves as one round, as a replay's span would hold it. */
export function tokensOf(moves: readonly string[]): string {
  return moves.join(` ${LOOP_ACTION} `).replace(/ +/g, ' ').trim();
}
