// What the end of a round shows of its results. Each holds the line that it is about.
import type { Line } from '../../../shared/engine/history/line';
import type { Placing } from '../../../shared/store/scores/score-store';
import { viewOf } from '../../games/catalogue';
import { medalsWon } from '../../games/medals';
import type { StageOutcome } from './stage-outcome';

/** An ending that was played here, and where it stands in the top 10. */
export interface ScoreResult {
  readonly line: Line;
  readonly placing: Placing;
}

/** A stage that live play has just cleared, beside what the player had before. */
export interface StageResult extends StageOutcome {
  readonly line: Line;
  /** Whether its figure could set a best. If not, it is measured against none. */
  readonly counted: boolean;
  readonly before: { readonly stars: number; readonly figure: number | null };
}

/** An ending that could set a best on players' levels, and the player's best before it. */
export interface LevelsResult {
  readonly line: Line;
  readonly before: number | null;
}

/** Whether a result has just gone to the head of its board, past another round. */
export function isNewBest({ placing: { entered, row, board } }: ScoreResult): boolean {
  return entered && row.rank === 1 && row.score > 0 && board.total > 1;
}

/** How much a result is celebrated, from 0 to 3: one for each medal, if it has just come to head its board. */
export function scoreCelebration({ line, placing: { entered, row } }: ScoreResult): number {
  return entered && row.rank === 1 ? medalsWon(viewOf(line.game.id), row.score).length : 0;
}
