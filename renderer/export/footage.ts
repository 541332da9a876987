import { FRAMES_PER_SECOND } from '../../shared/engine/game';
import type { Line } from '../../shared/engine/line';
import { paceOf } from '../../shared/engine/pace';
import { Playhead } from '../../shared/engine/playhead';
import type { Scene } from '../../shared/engine/scene';

/** A video is put together in memory, so its length has a limit. */
export const VIDEO_LIMIT_SECONDS = 600;

/** A stretch of a line as the pictures of a video, at the speed at which its replay runs. */
export class Footage {
  constructor(
    readonly line: Line,
    private readonly from: number,
    private readonly to: number,
  ) {}

  /** How many pictures there are, at 60 a second. */
  get length(): number {
    const settling = paceOf(this.line.game).settleSeconds * FRAMES_PER_SECOND;
    return 1 + Math.ceil((this.to - this.from) * this.picturesPerFrame + settling);
  }

  /** How long the video runs. */
  get seconds(): number {
    return this.length / FRAMES_PER_SECOND;
  }

  /** The scene of each picture. */
  *scenes(): Generator<Scene> {
    const playhead = new Playhead(this.line);
    const pace = paceOf(this.line.game);
    for (let picture = 0; picture < this.length; picture++) {
      const steps = Math.min(this.to - this.from, Math.ceil(picture / this.picturesPerFrame));
      const age = (picture - (steps - 1) * this.picturesPerFrame) / FRAMES_PER_SECOND;
      const blend = steps === 0 ? 1 : pace.blend(1, age);
      yield playhead.scene(blend, this.from + steps);
    }
  }

  private get picturesPerFrame(): number {
    return FRAMES_PER_SECOND / paceOf(this.line.game).framesPerSecond;
  }
}
