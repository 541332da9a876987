import type { Session } from '../session/session';
import { jobOf, padActionAt, padCommandAt } from './gamepad-bindings';
import { controlsDown, steeringOf, type PadControl } from './gamepad-controls';
import type { GamepadNeeds } from './input-needs';
import { pressAction } from './press-action';

const REPEAT_DELAY_MILLISECONDS = 350;

// As a keyboard does, which is what games at input pace are tuned to.
const ACTION_REPEAT_MILLISECONDS = 33;

/** What a control does after it has gone down. */
export interface Hold {
  release?(): void;
  readonly repeat?: { readonly everyMilliseconds: number; again(): void };
}

/** The page's buttons, fields and sheets, as a gamepad works them. */
export interface PadMenus {
  /** Whether the focus is on one of them, and not on the game. */
  readonly haveFocus: boolean;
  press(control: PadControl): Hold;
}

/** Gives each control of a gamepad to the game, as an action or a command, or else to the menus. */
export class GamepadHandler {
  private readonly holds = new Map<PadControl, { hold: Hold; repeatAt: number }>();

  constructor(
    private readonly needs: GamepadNeeds,
    private readonly menus: PadMenus,
  ) {}

  /** Acts on whatever changed since the last poll. */
  poll(pads: readonly Gamepad[], now: number): void {
    const { stickSensitivity } = this.needs.settings.current;
    const wasDown = (control: PadControl): boolean => this.holds.has(control);
    const down = new Set(pads.flatMap((pad) => controlsDown(pad, wasDown, stickSensitivity)));
    for (const [control, held] of this.holds) {
      const { hold } = held;
      if (!down.has(control)) {
        this.holds.delete(control);
        hold.release?.();
      } else if (hold.repeat && now >= held.repeatAt) {
        held.repeatAt = now + hold.repeat.everyMilliseconds;
        hold.repeat.again();
      }
    }
    for (const control of down) {
      if (this.holds.has(control)) continue;
      this.needs.gamepadInUse.setState(true);
      const hold = this.press(control);
      this.holds.set(control, { hold, repeatAt: now + REPEAT_DELAY_MILLISECONDS });
    }
  }

  private press(control: PadControl): Hold {
    const session = this.needs.host.inFront;
    return (session && this.pressInRound(session, control)) ?? this.menus.press(control);
  }

  private pressInRound(session: Session, control: PadControl): Hold | null {
    const { commands, starter, settings } = this.needs;
    const { view, machine } = session;
    const { mode, speed } = machine.transport;
    const onGame = !this.menus.haveFocus;
    const { over } = session.hud.getState();
    const takesMoves = mode === 'recording' && !over && (speed !== 0 || !machine.pace.realTime);

    // Among buttons and menus, A presses and B goes back whatever their jobs in a round.
    if (!onGame && (control === 'A' || control === 'B')) return null;
    const job = jobOf(control, settings.current.padJobs);
    const action = onGame && takesMoves && padActionAt(view, job);
    if (action) return this.holdAction(session, control, action);
    if (onGame && job === 'A') {
      if (over) starter.playNext(session);
      else if (!takesMoves) commands.run('play-pause');
      return {};
    }
    const command = padCommandAt(view, job);
    if (command) return { release: commands.hold(command) };
    // In play, a push that the game has no use for must not wander off to the buttons.
    const isPush = steeringOf(control) !== undefined || control.startsWith('right-stick');
    return onGame && takesMoves && isPush ? {} : null;
  }

  private holdAction(session: Session, control: PadControl, action: string): Hold {
    const { needs } = this;
    const { machine } = session;
    const source = `gamepad ${control}`;
    const press = (): (() => void) => pressAction(needs, session, source, action);
    return {
      release: press(),
      repeat: {
        everyMilliseconds: ACTION_REPEAT_MILLISECONDS,
        // After an undo the buffer has forgotten the control, and would take this for a fresh press.
        again: () =>
          machine === needs.host.current?.machine && machine.input.isDown(source) && press(),
      },
    };
  }
}
