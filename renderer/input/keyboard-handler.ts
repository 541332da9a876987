import { isAppCommand } from '../commands/app-commands';
import type { Session } from '../session/session';
import { actionAt, commandAt } from './bindings';
import { belongsToFocus, takesTyping } from './focus';
import type { InputNeeds } from './input-needs';
import { pressAction, toggles } from './press-action';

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
  }

  /** Lets go of every key, for when their coming up will not be heard. */
  releaseAll(): void {
    for (const code of this.releases.keys()) this.release(code);
  }

  private press(event: KeyboardEvent): boolean {
    const { host, settings, commands } = this.needs;
    const playing = host.inFront;
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (playing && plain && this.pressGameKey(playing, event)) return true;

    const command = commandAt(event, settings.current.keys);
    if (command && commands.offers(command) && (playing || isAppCommand(command))) {
      if (takesTyping(event.target)) {
        if (command === 'undo' || command === 'redo') return false;
        // A field keeps what was typed when it loses the focus.
        event.target.blur();
      }
      if (!event.repeat) this.hold(event.code, commands.hold(command));
      return true;
    }
    if (playing && event.key.length === 1) host.withMachine((machine) => machine.skipCountdown());
    return false;
  }

  private pressGameKey(session: Session, { code, key, repeat }: KeyboardEvent): boolean {
    const { settings, starter } = this.needs;
    const { view, machine } = session;
    if (key === 'Enter' && session.ended) {
      if (!repeat) starter.playNext(session);
      return true;
    }
    const action = actionAt(view, code, settings.current.keys);
    if (!action) return false;
    // A repeat is no fresh press, though the hand has forgotten the key after an undo.
    if (repeat && !machine.pace.realTime && !machine.input.isDown(code)) return true;
    if (repeat && toggles(this.needs, session, action)) return true;
    this.releases.set(code, pressAction(this.needs, session, code, action));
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
}
