import type { Content, Definition } from './definition';
import { FRAME_LIMIT, NO_EVENTS, type Game, type Mark, type Status, type Step } from './game';
import type { Controls, Input } from './input';
import { frameCount, InputCodec, sliceFrames, type PackedInputs } from './input-codec';
import { InputLog } from './input-log';
import { checkPlayable } from './level';
import { resolveOptions, type Options } from './options';
import { SharedList } from './shared-list';

/** A line keeps the state of every frame whose number this divides. Other frames are simulated. */
export const KEYFRAME_INTERVAL = 120;

/** A moment worth jumping to. */
export interface Marker {
  readonly frame: number;
  readonly mark: Mark;
}

/**
 * One course of a round, as a value: its inputs, with a keyframe every so often. Any frame is at
 * most one interval's simulation away, however long the line. Lines share their common past.
 */
export class Line<State = unknown> {
  private constructor(
    readonly game: Game<State>,
    /** What all the lines of one round start from. It has a value for every option. */
    readonly definition: Definition,
    private readonly codec: InputCodec,
    readonly inputs: InputLog,
    private readonly keyframes: SharedList<Step<State>>,
    readonly markers: SharedList<Marker>,
    /** The last frame. */
    readonly end: Step<State>,
  ) {}

  /** A line that holds only frame 0, the set-up. Refuses bad options and levels. */
  static begin<State>(
    game: Game<State>,
    seed: number,
    chosen: Options = {},
    content?: Content,
  ): Line<State> {
    const options = resolveOptions(game.options, chosen);
    if (content) checkPlayable(game.levels, content);
    const start = { state: game.setup(seed, options, content), events: NO_EVENTS };
    const [codec, inputs] = [new InputCodec(game), InputLog.empty()];
    const definition = { id: game.id, seed, options, ...(content && { content }) };
    return new Line(game, definition, codec, inputs, SharedList.of(start), SharedList.of(), start);
  }

  /** The number of the last frame. */
  get length(): number {
    return this.inputs.length;
  }

  /** How the round stands at the last frame. */
  get status(): Status {
    const { score, over } = this.game.status(this.end.state);
    return { score, over: over || this.length >= FRAME_LIMIT };
  }

  /** The input that made a frame, as the game saw it. */
  controlsAt(frame: number): Controls {
    return this.controlsIn(this.inputs, frame);
  }

  /** A frame, simulated from the nearest keyframe. */
  frameAt(frame: number): Step<State> {
    if (frame === this.length) return this.end;
    const index = Math.floor(frame / KEYFRAME_INTERVAL);
    let step = this.keyframes.at(index);
    for (let next = index * KEYFRAME_INTERVAL + 1; next <= frame; next++) {
      step = this.stepInto(next, step.state);
    }
    return step;
  }

  /** A frame, given the state of the one before it. */
  stepInto(frame: number, before: State): Step<State> {
    return this.game.step(before, this.controlsAt(frame));
  }

  /** This line up to a frame. */
  take(frame: number): Line<State> {
    if (frame >= this.length) return this;
    let kept = this.markers.length;
    while (kept > 0 && this.markers.at(kept - 1).frame > frame) kept--;
    return new Line(
      this.game,
      this.definition,
      this.codec,
      this.inputs.take(frame),
      this.keyframes.take(Math.floor(frame / KEYFRAME_INTERVAL) + 1),
      this.markers.take(kept),
      this.frameAt(frame),
    );
  }

  /** This line played on. Inputs after the round's end are left out. */
  play(inputs: readonly Input[]): Line<State> {
    return this.extend(this.codec.pack(inputs));
  }

  /** As {@link play}, for inputs that are already packed. */
  extend(packed: PackedInputs): Line<State> {
    const { game } = this;
    const room = Math.min(frameCount(packed), FRAME_LIMIT - this.length);
    const inputs = this.inputs.concat(sliceFrames(packed, 0, room));
    let { keyframes, markers, end, length: frame } = this;
    while (frame < inputs.length && !game.status(end.state).over) {
      frame++;
      end = game.step(end.state, this.controlsIn(inputs, frame));
      if (frame % KEYFRAME_INTERVAL === 0) keyframes = keyframes.append(end);
      for (const { mark } of end.events) {
        if (mark) markers = markers.append({ frame, mark });
      }
    }
    return new Line(
      this.game,
      this.definition,
      this.codec,
      inputs.take(frame),
      keyframes,
      markers,
      end,
    );
  }

  private controlsIn(inputs: InputLog, frame: number): Controls {
    const before = Math.max(0, frame - 1);
    return this.codec.controls(
      inputs.pointerAt(frame),
      inputs.actionsAt(frame),
      inputs.pointerAt(before),
      inputs.actionsAt(before),
    );
  }
}
