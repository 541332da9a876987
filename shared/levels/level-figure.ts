import { loopsAtEnd } from '../engine/echo/recorded-loop';
import type { Line } from '../engine/history/line';
import { isEcho } from '../engine/mode-kind';

/**
 * What a round on players' levels is judged by. Higher is better: it is the score or, in an echo
 * mode, minus the selves that won its levels.
 */
export function levelFigure(line: Line): number {
  const { game, markers, length, status } = line;
  if (!isEcho(game)) return status.score;
  // A new loop and a new level are both marked, at their first frame.
  const lastFrames = [...markers].flatMap(({ mark, frame }) => (mark === 'stage' ? frame - 1 : []));
  const loops = [...lastFrames, length].map((frame) => loopsAtEnd(line.take(frame)));
  const wins = loops.filter(({ outcome }) => outcome === 'won');
  return wins.reduce((figure, { selves }) => figure - selves.length, 0);
}
