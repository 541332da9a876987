import type { Line } from '../../../shared/engine/history/line';
import type { Stages } from '../../games/game-view';

/** How one stage of a round went. */
export interface StageOutcome {
  readonly stage: number;
  /** 0 unless it was cleared. */
  readonly stars: number;
  /** Higher is better: the points won in it or, in a mode with no score, minus the frames it took. */
  readonly figure: number;
  /** Its first and last frames. */
  readonly from: number;
  readonly to: number;
}

/** The stage that a line has last come to the end of. */
export function latestOutcome(stages: Stages, line: Line): StageOutcome {
  const { game, status, length } = line;
  const ends = stages.open === 'reached' ? stageEnds(line) : [];
  const to = status.over ? length : (ends.at(-1) ?? length);
  const from = ends.findLast((frame) => frame < to) ?? 0;
  const [start, end] = [line.frameAt(from).state, line.frameAt(to).state];
  // Unless the round ends there, the marked frame is already in the next stage.
  const last = status.over ? end : line.frameAt(to - 1).state;
  return {
    stage: stages.progress(start).stage,
    stars: stages.starsBetween?.(start, end) ?? stages.progress(last).stars,
    figure: game.scored ? game.status(end).score - game.status(start).score : from - to,
    from,
    to,
  };
}

function stageEnds({ markers }: Line): number[] {
  return [...markers].filter(({ mark }) => mark === 'stage').map(({ frame }) => frame);
}
