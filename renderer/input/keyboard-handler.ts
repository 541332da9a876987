import { isAppCommand } from '../commands/app-commands';
import type { Session } from '../session/session';
import { actionAt, commandAt } from './bindings';
import type { InputNeeds } from './input-needs';

const SLIDER_KEYS = /^Arrow/;
const BUTTON_KEYS = /^(Space|Enter|NumpadEnter)$/;

/** Turns keys into game actions, which go by position, and commands, which go by letter. */
export class KeyboardHandler {
  /** What to do when the key at each position comes up. */
  private readonly releases = new Map<string, () => void>();

  constructor(private readonly needs: InputNeeds) {}

  /** Handles a window's keys from now on. */
  listen(target: Window): void {
    target.addEventListener('keydown', (event) => {
      if (!event.defaultPrevented && !belongsToFocus(event) && this.press(event))
        event.preventDefault();
    });
    target.addEventListener('keyup', ({ code, key }) => {
      // macOS sends no keyup for keys that came up while Cmd was down.
      if (key === 'Meta') this.releaseAll();
      else this.release(code);
    });
    target.addEventListener('blur', () => this.releaseAll());
  }

  private press(event: KeyboardEvent): boolean {
    const { host, settings, commands } = this.needs;
    const playing = host.inFront;
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (playing && plain && this.pressGameKey(playing, event)) return true;

    const command = commandAt(event, settings.current.keys);
    if (command && (playing || isAppCommand(command))) {
      if (!event.repeat) this.hold(event.code, commands.hold(command));
      return true;
    }
    if (playing && event.key.length === 1) host.withMachine((machine) => machine.skipCountdown());
    return false;
  }

  private pressGameKey(session: Session, { code, key, repeat }: KeyboardEvent): boolean {
    const { host, settings, starter } = this.needs;
    const { view, machine } = session;
    if (key === 'Enter' && machine.playhead.over) {
      if (!repeat) starter.playNext(session);
      return true;
    }
    const action = actionAt(view, code, settings.current.keys);
    if (!action) return false;
    // A repeat is no fresh press, though the hand has forgotten the key after an undo.
    if (repeat && !machine.pace.realTime && !machine.input.isDown(code)) return true;
    host.withMachine(({ input }) => input.press(code, action));
    this.releases.set(code, () => host.withMachine(({ input }) => input.release(code)));
    return true;
  }

  private hold(code: string, release: () => void): void {
    this.release(code);
    this.releases.set(code, release);
  }

  private release(code: string): void {
    this.releases.get(code)?.();
    this.releases.delete(code);
  }

  private releaseAll(): void {
    for (const code of this.releases.keys()) this.release(code);
  }
}

// A text field takes every key. Other controls take the keys that work them, and can only have the
// focus on the play screen if the player moved it there by keyboard.
function belongsToFocus({ target, code }: KeyboardEvent): boolean {
  if (code === 'Escape' && document.querySelector(':popover-open')) return true;
  if (target instanceof HTMLSelectElement) return !/^F\d/.test(code);
  if (target instanceof HTMLButtonElement) return BUTTON_KEYS.test(code);
  if (!(target instanceof HTMLInputElement)) return false;
  if (target.type === 'range') return SLIDER_KEYS.test(code);
  return target.type !== 'radio' && target.type !== 'checkbox';
}
