import { FRAMES_PER_SECOND, type GameEvent } from '../../shared/engine/game';
import type { Line } from '../../shared/engine/line';
import { paceOf } from '../../shared/engine/pace';
import { Playhead } from '../../shared/engine/playhead';
import type { Scene } from '../../shared/engine/scene';

// The final score stays up this long, and the last sound rings out.
const ENDING_SECONDS = 1.5;

/** One picture of a video, and what is heard from that moment. */
export interface Take {
  readonly scene: Scene;
  readonly events: readonly GameEvent[];
}

/** A stretch of a line as the pictures of a video, at the speed at which its replay runs. */
export class Footage {
  constructor(
    readonly line: Line,
    private readonly from: number,
    private readonly to: number,
  ) {}

  /** How many pictures there are, at 60 a second. */
  get length(): number {
    const { line, from, to } = this;
    const ends = to === line.length && line.status.over;
    const restSeconds = ends ? ENDING_SECONDS : paceOf(line.game).settleSeconds;
    return 1 + Math.ceil((to - from) * this.picturesPerFrame + restSeconds * FRAMES_PER_SECOND);
  }

  /** How long the video runs. */
  get seconds(): number {
    return this.length / FRAMES_PER_SECOND;
  }

  /** Each picture in turn. A frame's events come with the first that shows it. */
  *takes(): Generator<Take> {
    const playhead = new Playhead(this.line);
    const pace = paceOf(this.line.game);
    playhead.seek(this.from);
    for (let picture = 0; picture < this.length; picture++) {
      const steps = Math.min(this.to - this.from, Math.ceil(picture / this.picturesPerFrame));
      const age = (picture - (steps - 1) * this.picturesPerFrame) / FRAMES_PER_SECOND;
      const isNew = playhead.frame !== this.from + steps;
      playhead.seek(this.from + steps);
      const scene = playhead.scene(steps === 0 ? 1 : pace.blend(1, age));
      yield { scene, events: isNew ? playhead.step.events : [] };
    }
  }

  private get picturesPerFrame(): number {
    return FRAMES_PER_SECOND / paceOf(this.line.game).framesPerSecond;
  }
}
