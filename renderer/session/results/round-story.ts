import { FRAMES_PER_SECOND, isTurnBased } from '../../../shared/engine/game';
import type { Line } from '../../../shared/engine/history/line';
import type { GameView, Readout } from '../../games/game-view';
import { slicer } from '../../services/slices';

const MOMENT_FRAMES = 4 * FRAMES_PER_SECOND;
const MOMENT_TURNS = 4;
const FRAMES_PER_BREATH = 500;

/** The few seconds, or turns, in which a round won the most points. */
interface BestMoment {
  /** The frame to watch it from. */
  readonly from: number;
  readonly points: number;
}

/** What there is to tell of a round. */
interface RoundStory {
  readonly figures: readonly Readout[];
  /** Null if no point was won. */
  readonly bestMoment: BestMoment | null;
}

/** Plays a line through once, in slices between paints, for its figures and its best moment. */
export async function storyOf(
  view: GameView,
  line: Line,
  signal: AbortSignal,
): Promise<RoundStory> {
  const breathe = slicer(signal);
  const span = isTurnBased(line.game) ? MOMENT_TURNS : MOMENT_FRAMES;
  const [counts, highs] = [new Map<string, number>(), new Map<string, number>()];
  // The scores of the last `span` frames, as a ring.
  const scores = new Array<number>(span).fill(0);
  let bestMoment: BestMoment | null = null;
  let step = line.frameAt(0);

  for (let frame = 1; frame <= line.length; frame++) {
    step = line.stepInto(frame, step.state);
    for (const { type, value = 0 } of step.events) {
      counts.set(type, (counts.get(type) ?? 0) + 1);
      highs.set(type, Math.max(value, highs.get(type) ?? 0));
    }
    const { score } = line.game.status(step.state);
    const points = score - (scores[frame % span] ?? 0);
    scores[frame % span] = score;
    if (points > (bestMoment?.points ?? 0))
      bestMoment = { from: Math.max(0, frame - span), points };
    if (frame % FRAMES_PER_BREATH === 0) await breathe();
  }

  const figures = view.figures?.({
    count: (...types) => types.reduce((sum, type) => sum + (counts.get(type) ?? 0), 0),
    highest: (...types) => Math.max(0, ...types.map((type) => highs.get(type) ?? 0)),
  });
  return { figures: figures ?? [], bestMoment };
}
