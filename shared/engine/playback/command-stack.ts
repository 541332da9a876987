import { FrameCommand, MacroCommand, type Command } from './command';
import type { InputLog } from '../history/input-log';
import { paceOf } from './pace';
import type { Playhead } from './playhead';

/**
 * A line seen as commands: those behind the playhead can be undone, those ahead redone. Commands
 * are made on demand, so an hour of history is no hour of objects.
 */
export class CommandStack implements Iterable<Command> {
  /** The latest frames that were joined into one step: those of `inputs` after `start`. */
  private joined: { readonly start: number; readonly inputs: InputLog } | null = null;

  constructor(private readonly playhead: Playhead) {}

  /** Makes the frames from `start` to the line's end one step, for as long as the line has them. */
  joinFrom(start: number): void {
    this.joined = { start, inputs: this.playhead.line.inputs };
  }

  /** Takes back one frame or, at `input` pace, one gesture. */
  undo(): void {
    const end = this.playhead.frame;
    if (end === 0) return;
    let start = end - 1;
    while (this.midGesture(start)) start--;
    this.commandFor(start, end).unexecute();
  }

  /** Does again what `undo` took back. */
  redo(): void {
    const [next] = this;
    next?.execute();
  }

  /** The steps ahead of the playhead, a gesture counting as one. */
  *[Symbol.iterator](): Iterator<Command> {
    const { length } = this.playhead.line;
    for (let start = this.playhead.frame; start < length;) {
      let end = start + 1;
      while (end < length && this.midGesture(end)) end++;
      yield this.commandFor(start, end);
      start = end;
    }
  }

  /** A command for each frame after `start`, up to `end` or the line's last frame. */
  *frames(start: number, end: number): Generator<Command> {
    const last = Math.min(end, this.playhead.line.length);
    for (let frame = start + 1; frame <= last; frame++) {
      yield new FrameCommand(this.playhead, frame);
    }
  }

  private commandFor(start: number, end: number): Command {
    if (end === start + 1) return new FrameCommand(this.playhead, end);
    return new MacroCommand([...this.frames(start, end)]);
  }

  private midGesture(frame: number): boolean {
    const { line } = this.playhead;
    return this.isJoined(frame) || paceOf(line.game).isMidGesture(line, frame);
  }

  private isJoined(frame: number): boolean {
    if (!this.joined) return false;
    const { start, inputs } = this.joined;
    if (frame <= start || frame >= inputs.length) return false;
    return this.playhead.line.inputs.sharedLength(inputs) === inputs.length;
  }
}
