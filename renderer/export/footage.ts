import { FRAMES_PER_SECOND, type GameEvent } from '../../shared/engine/game';
import type { Line } from '../../shared/engine/history/line';
import { paceOf } from '../../shared/engine/playback/pace';
import { Playhead } from '../../shared/engine/playback/playhead';
import type { Scene } from '../../shared/engine/scene';
import { TURN_RETURN_SPEED, turnReturns } from '../games/echo-return';

// The final score stays up this long, and the last sound rings out.
const ENDING_SECONDS = 1.5;

/** One picture of a video, and what is heard from that moment. */
interface Take {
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
    const returns = turnReturns(line).filter((frame) => frame > from && frame <= to).length;
    const frames = to - from + returns * (1 / TURN_RETURN_SPEED - 1);
    return 1 + Math.ceil(frames * this.picturesPerFrame + restSeconds * FRAMES_PER_SECOND);
  }

  /** How long the video runs. */
  get seconds(): number {
    return this.length / FRAMES_PER_SECOND;
  }

  /** Each picture in turn. A frame's events come with the first that shows it. */
  *takes(): Generator<Take> {
    const { line, from, to, length, picturesPerFrame } = this;
    const playhead = new Playhead(line);
    const pace = paceOf(line.game);
    const returns = turnReturns(line);
    let shown = 0;
    for (let frame = from; frame <= to; frame++) {
      playhead.seek(frame);
      const speed = returns.includes(frame) ? TURN_RETURN_SPEED : 1;
      const pictures =
        frame === to ? length - shown : frame === from ? 1 : picturesPerFrame / speed;
      for (let picture = 1; picture <= pictures; picture++, shown++) {
        const blend = frame === from ? 1 : pace.blend(1, (picture * speed) / FRAMES_PER_SECOND);
        const isNew = picture === 1 && frame > from;
        yield { scene: playhead.scene(blend), events: isNew ? playhead.step.events : [] };
      }
    }
  }

  private get picturesPerFrame(): number {
    return FRAMES_PER_SECOND / paceOf(this.line.game).framesPerSecond;
  }
}
