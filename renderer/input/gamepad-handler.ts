import type { CommandId } from '../../shared/commands';
import { actionAt } from './bindings';
import type { InputNeeds } from './input-needs';

// A stick engages further out than it lets go, so that it cannot chatter at the threshold.
const STICK = { engage: 0.5, release: 0.3 };

/** The default key that each button of a standard gamepad stands for. */
const BUTTON_KEYS: Readonly<Record<number, string>> = {
  0: 'Space',
  12: 'ArrowUp',
  13: 'ArrowDown',
  14: 'ArrowLeft',
  15: 'ArrowRight',
};

const BUTTON_COMMANDS: Readonly<Record<number, CommandId>> = {
  1: 'undo',
  2: 'try-again',
  3: 'record',
  6: 'run-backwards',
  7: 'run-backwards',
  9: 'play-pause',
};

/** Turns gamepads into the same actions and commands as the keyboard's. */
export class GamepadHandler {
  /** What to do when each control that is down comes up. */
  private readonly releases = new Map<string, () => void>();

  constructor(private readonly needs: InputNeeds) {}

  /** Acts on whatever changed since the last poll. */
  poll(pads: readonly Gamepad[]): void {
    const down = new Map(pads.flatMap((pad) => this.controlsDown(pad)));
    for (const [name, release] of this.releases) {
      if (down.has(name)) continue;
      this.releases.delete(name);
      release();
    }
    for (const [name, press] of down) {
      if (!this.releases.has(name)) this.releases.set(name, press());
    }
  }

  private controlsDown({ buttons, axes }: Gamepad): [string, () => () => void][] {
    const keys = buttons.flatMap(({ pressed }, index) => (pressed && BUTTON_KEYS[index]) || []);
    const commands = buttons.flatMap(({ pressed }, i) => (pressed && BUTTON_COMMANDS[i]) || []);
    return [
      ...[...keys, ...this.stickKeys(axes)].map((code) => entry(code, () => this.pressKey(code))),
      ...commands.map((id) => entry(id, () => this.needs.commands.hold(id))),
    ];
  }

  private pressKey(code: string): () => void {
    const { host, starter } = this.needs;
    const session = host.current;
    const action = session && actionAt(session.view, code, {});
    const source = `gamepad ${code}`;
    if (code === 'Space' && session?.machine.playhead.over) starter.playNext(session);
    else if (action) host.withMachine(({ input }) => input.press(source, action));
    return () => host.withMachine(({ input }) => input.release(source));
  }

  // Only the stronger axis counts: a slanted push must not spend two turns of Pod Chase.
  private stickKeys([x = 0, y = 0]: readonly number[]): string[] {
    const pushes = Object.entries({ ArrowLeft: -x, ArrowRight: x, ArrowUp: -y, ArrowDown: y });
    const kept = pushes.find(([code, push]) => this.releases.has(code) && push > STICK.release);
    const strongest = pushes.reduce((a, b) => (b[1] > a[1] ? b : a));
    return kept ? [kept[0]] : strongest[1] > STICK.engage ? [strongest[0]] : [];
  }
}

function entry(name: string, press: () => () => void): [string, () => () => void] {
  return [name, press];
}
