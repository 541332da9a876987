import { checksumOf } from './checksum';
import type { Content, Definition } from './definition';
import { FRAME_LIMIT, NO_EVENTS, type Game, type Mark, type Status, type Step } from '../game';
import type { Controls, Input } from '../input';
import { frameCount, InputCodec, sliceFrames, type PackedInputs } from './input-codec';
import { InputLog } from './input-log';
import { Keyframes, NEVER } from './keyframes';
import { checkPlayable } from '../level';
import { resolveOptions, type Options } from '../options';
import { SharedList } from './shared-list';

/** A line keeps the checksum of every frame whose number this divides. */
export const CHECKSUM_INTERVAL = 600;

/** A moment worth jumping to. */
export interface Marker {
  readonly frame: number;
  readonly mark: Mark;
}

/** What a line keeps of its past, besides the inputs from which it could all be simulated again. */
interface History<State> {
  readonly keyframes: Keyframes<State>;
  readonly markers: SharedList<Marker>;
  /** From frame `CHECKSUM_INTERVAL` on. */
  readonly checksums: SharedList<string>;
}

/**
 * One course of a round, as a value: its inputs, with a keyframe every so often. Any frame is at
 * most one interval's simulation away. Lines share their common past.
 */
export class Line<State = unknown> {
  private constructor(
    readonly game: Game<State>,
    /** What all the lines of one round start from. It has a value for every option. */
    readonly definition: Definition,
    private readonly codec: InputCodec,
    readonly inputs: InputLog,
    private readonly history: History<State>,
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
    return new Line(game, definition, codec, inputs, blank(Keyframes.from(start)), start);
  }

  /** This line, made to remember only its inputs and its last frame however far it is played. */
  withoutHistory(): Line<State> {
    return this.with(this.inputs, blank(Keyframes.from(this.frameAt(0), NEVER)), this.end);
  }

  /** The number of the last frame. */
  get length(): number {
    return this.inputs.length;
  }

  /** The moments worth jumping to, in order. */
  get markers(): SharedList<Marker> {
    return this.history.markers;
  }

  /** Roughly how many bytes it takes to keep one more of its states. */
  get stateBytes(): number {
    return this.history.keyframes.meanBytes;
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
    const keyframe = this.history.keyframes.before(frame);
    let { step } = keyframe;
    for (let next = keyframe.frame + 1; next <= frame; next++)
      step = this.stepInto(next, step.state);
    return step;
  }

  /** A frame's checksum. */
  checksumAt(frame: number): string {
    const { checksums } = this.history;
    const index = frame / CHECKSUM_INTERVAL - 1;
    const isKept = Number.isInteger(index) && index >= 0 && index < checksums.length;
    return isKept ? checksums.at(index) : checksumOf(this.game, this.frameAt(frame).state);
  }

  /** A frame, given the state of the one before it. */
  stepInto(frame: number, before: State): Step<State> {
    return this.game.step(before, this.controlsAt(frame));
  }

  /** This line up to a frame. */
  take(frame: number): Line<State> {
    if (frame >= this.length) return this;
    const { keyframes, markers, checksums } = this.history;
    let kept = markers.length;
    while (kept > 0 && markers.at(kept - 1).frame > frame) kept--;
    const history = {
      keyframes: keyframes.take(frame),
      markers: markers.take(kept),
      checksums: checksums.take(Math.floor(frame / CHECKSUM_INTERVAL)),
    };
    return this.with(this.inputs.take(frame), history, this.frameAt(frame));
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
    let { keyframes, markers, checksums } = this.history;
    let { end, length: frame } = this;
    while (frame < inputs.length && !game.status(end.state).over) {
      frame++;
      end = game.step(end.state, this.controlsIn(inputs, frame));
      if (keyframes.interval === NEVER) continue;
      keyframes = keyframes.offer(frame, end);
      if (frame % CHECKSUM_INTERVAL === 0)
        checksums = checksums.append(checksumOf(game, end.state));
      if (end.events.length === 0) continue;
      for (const { mark } of end.events) {
        if (mark) markers = markers.append({ frame, mark });
      }
    }
    return this.with(inputs.take(frame), { keyframes, markers, checksums }, end);
  }

  private with(inputs: InputLog, history: History<State>, end: Step<State>): Line<State> {
    return new Line(this.game, this.definition, this.codec, inputs, history, end);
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

function blank<State>(keyframes: Keyframes<State>): History<State> {
  return { keyframes, markers: SharedList.of(), checksums: SharedList.of() };
}
