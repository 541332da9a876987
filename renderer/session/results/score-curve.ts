import type { Line } from '../../../shared/engine/history/line';
import { Playhead } from '../../../shared/engine/playback/playhead';
import { slicer } from '../../services/slices';

// About one for each pixel of a plot, so a long round costs no more than a short one.
const SAMPLES = 240;

/** A line's score at one of its frames. */
export interface ScoreSample {
  readonly frame: number;
  readonly score: number;
}

/** A line's score at even steps from its first frame to its last, found in slices between paints. */
export async function scoreCurve(line: Line, signal: AbortSignal): Promise<ScoreSample[]> {
  const [playhead, breathe] = [new Playhead(line), slicer(signal)];
  const steps = Math.min(SAMPLES, line.length);
  const curve: ScoreSample[] = [];
  for (let step = 0; step <= steps; step++) {
    playhead.seek(Math.round((step * line.length) / Math.max(1, steps)));
    curve.push({ frame: playhead.frame, score: line.game.status(playhead.step.state).score });
    await breathe();
  }
  return curve;
}

/** The score that a curve has reached by a frame. */
export function scoreAt(curve: readonly ScoreSample[], frame: number): number {
  return curve.findLast((sample) => sample.frame <= frame)?.score ?? 0;
}
