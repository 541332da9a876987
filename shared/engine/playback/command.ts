import type { Playhead } from './playhead';

/** One step through a round's history, which can be done and undone. */
export interface Command {
  execute(): void;
  unexecute(): void;
}

/** The step into one frame. It holds no state: the line can recompute either side of it. */
export class FrameCommand implements Command {
  constructor(
    private readonly playhead: Playhead,
    private readonly frame: number,
  ) {}

  execute(): void {
    this.playhead.seek(this.frame);
  }

  unexecute(): void {
    this.playhead.seek(this.frame - 1);
  }
}

/** Several commands as one step: a gesture, such as a whole drag from press to release. */
export class MacroCommand implements Command {
  constructor(private readonly commands: readonly Command[]) {}

  execute(): void {
    for (const command of this.commands) command.execute();
  }

  unexecute(): void {
    for (const command of this.commands.toReversed()) command.unexecute();
  }
}
