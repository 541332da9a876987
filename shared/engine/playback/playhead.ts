import { FRAMES_PER_SECOND, type Step } from '../game';
import { itemAt } from '../item-at';
import { KEYFRAME_INTERVAL } from '../history/keyframes';
import type { Line } from '../history/line';
import { clamp } from '../maths';
import { paceOf } from './pace';
import type { Scene } from '../scene';

// A scene looks into the stretch before its own, and one more spares a turn-round at the boundary.
const STRETCHES_KEPT = 3;
const STRETCH_BUDGET_BYTES = 6 * 1024 * 1024;

/**
 * A position on a line. It keeps the stretches of frames that it last simulated, so stepping
 * backwards costs no more than stepping forwards.
 */
export class Playhead<State = unknown> {
  private readonly stretches = new Map<number, Step<State>[]>();
  private stretchFrames: number;
  private currentLine: Line<State>;
  private currentFrame: number;

  /** Starts at the line's last frame. */
  constructor(line: Line<State>) {
    this.currentLine = line;
    this.currentFrame = line.length;
    this.stretchFrames = stretchFramesOf(line);
  }

  /** The line that the playhead is on. */
  get line(): Line<State> {
    return this.currentLine;
  }

  /** The number of the frame shown. */
  get frame(): number {
    return this.currentFrame;
  }

  /** The frame shown. */
  get step(): Step<State> {
    return this.stepAt(this.currentFrame);
  }

  /** Whether the frame shown is the line's last. */
  get atEnd(): boolean {
    return this.currentFrame === this.currentLine.length;
  }

  /** Whether the round is over at the frame shown. */
  get over(): boolean {
    return this.atEnd && this.currentLine.status.over;
  }

  /** Shows a frame, or the nearest one that the line has. */
  seek(frame: number): void {
    this.currentFrame = clamp(frame, 0, this.currentLine.length);
  }

  /** Moves to another line, which agrees with this one for its first `sharedFrames`. */
  follow(line: Line<State>, sharedFrames: number): void {
    if (stretchFramesOf(line) !== this.stretchFrames) this.stretches.clear();
    this.stretchFrames = stretchFramesOf(line);
    for (const [index, stretch] of this.stretches) {
      const valid = sharedFrames - index * this.stretchFrames + 1;
      if (valid <= 0) this.stretches.delete(index);
      else if (valid < stretch.length) stretch.length = valid;
    }
    this.currentLine = line;
    this.seek(this.currentFrame);
  }

  /** What to draw, `blend` of the way into a frame from the one before. */
  scene(blend = 1, frame = this.frame): Scene<State> {
    const { line } = this;
    const past = (frames: number): State => this.stepAt(Math.max(0, frame - frames)).state;
    return {
      frame,
      state: past(0),
      previous: past(1),
      blend,
      seconds: Math.max(0, frame - 1 + blend) / FRAMES_PER_SECOND,
      events: paceOf(line.game).recentEvents((at) => this.stepAt(at).events, frame, blend),
      pointer: line.controlsAt(frame).pointer,
      past,
    };
  }

  private stepAt(frame: number): Step<State> {
    const index = Math.floor(frame / this.stretchFrames);
    const first = index * this.stretchFrames;
    const stretch = this.stretches.get(index) ?? this.beginStretch(index);
    // In live play the line has just computed this frame.
    if (frame === this.line.length && frame === first + stretch.length) stretch.push(this.line.end);
    while (first + stretch.length <= frame) {
      const before = itemAt(stretch, stretch.length - 1).state;
      stretch.push(this.line.stepInto(first + stretch.length, before));
    }
    return itemAt(stretch, frame - first);
  }

  private beginStretch(index: number): Step<State>[] {
    for (const kept of this.stretches.keys()) {
      if (Math.abs(kept - index) >= STRETCHES_KEPT) this.stretches.delete(kept);
    }
    const first = index * this.stretchFrames;
    // The nearest keyframe may be many stretches back.
    const before = this.stretches.get(index - 1)?.[this.stretchFrames - 1];
    const follows = before && first < this.line.length;
    const stretch = [follows ? this.line.stepInto(first, before.state) : this.line.frameAt(first)];
    this.stretches.set(index, stretch);
    return stretch;
  }
}

/** A stretch runs from one keyframe to the next, unless the states are too large for that. */
function stretchFramesOf({ stateBytes }: Line): number {
  let frames = KEYFRAME_INTERVAL;
  while (frames > 2 && frames * stateBytes > STRETCH_BUDGET_BYTES) frames = Math.ceil(frames / 2);
  return frames;
}
