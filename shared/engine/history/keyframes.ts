import { FRAME_LIMIT, type Step } from '../game';
import { SharedList } from './shared-list';
import { weigh } from './weigh';

/** How many frames apart keyframes are, until they outgrow their budget. */
export const KEYFRAME_INTERVAL = 120;

/** An interval that no round reaches. It is whole, since a remainder of `Infinity` is slow to take. */
export const NEVER = FRAME_LIMIT + 1;

/** Keyframes may weigh this much for each frame played, which is more than any ordinary round needs. */
const ALLOWANCE_BYTES_PER_FRAME = 40;

/** By how much, all told, one line's keyframes may go over their allowance. */
export const KEYFRAME_BUDGET_BYTES = 8 * 1024 * 1024;

interface Keyframe<State> {
  readonly step: Step<State>;
  /** What it and all those before it weigh. */
  readonly bytes: number;
  /** How much of that was over the allowance. */
  readonly excess: number;
}

/**
 * The evenly spaced frames of a line that are kept, as a value. Whenever they outgrow the budget
 * every second one goes, so that a large state costs seeking time and not memory.
 */
export class Keyframes<State> {
  private constructor(
    readonly interval: number,
    private readonly kept: SharedList<Keyframe<State>>,
  ) {}

  /** Frame 0 alone. With an `interval` of `NEVER` no other is ever kept. */
  static from<State>(start: Step<State>, interval = KEYFRAME_INTERVAL): Keyframes<State> {
    return new Keyframes(interval, SharedList.of({ step: start, bytes: 0, excess: 0 }));
  }

  /** What one of them weighs on average. */
  get meanBytes(): number {
    return this.last.bytes / this.kept.length;
  }

  /** The last one at or before a frame. */
  before(frame: number): { frame: number; step: Step<State> } {
    const { step } = this.kept.at(Math.floor(frame / this.interval));
    return { frame: frame - (frame % this.interval), step };
  }

  /** Those up to a frame. */
  take(frame: number): Keyframes<State> {
    return new Keyframes(this.interval, this.kept.take(Math.floor(frame / this.interval) + 1));
  }

  /** With a line's next frame, if that is one to keep. */
  offer(frame: number, step: Step<State>): Keyframes<State> {
    if (frame % this.interval !== 0) return this;
    let keyframes = this.append(step);
    while (keyframes.last.excess > KEYFRAME_BUDGET_BYTES) keyframes = keyframes.thinned();
    return keyframes;
  }

  private get last(): Keyframe<State> {
    return this.kept.at(this.kept.length - 1);
  }

  private append(step: Step<State>): Keyframes<State> {
    const { last } = this;
    const weight = weigh(step, last.step);
    const bytes = last.bytes + weight;
    const excess = last.excess + Math.max(0, weight - ALLOWANCE_BYTES_PER_FRAME * this.interval);
    return new Keyframes(this.interval, this.kept.append({ step, bytes, excess }));
  }

  private thinned(): Keyframes<State> {
    let thinned = Keyframes.from(this.kept.at(0).step, 2 * this.interval);
    for (let index = 2; index < this.kept.length; index += 2) {
      thinned = thinned.append(this.kept.at(index).step);
    }
    return thinned;
  }
}
