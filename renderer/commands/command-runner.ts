import { COMMAND_IDS, type CommandId } from '../../shared/commands';
import type { Session } from '../session/session';
import { APP_COMMANDS, isAppCommand, type AppCommandNeeds } from './app-commands';
import { lastingCommand } from './lasting';
import { appliesTo, PLAY_COMMANDS, type PlayCommandNeeds } from './play-commands';
import { isRepeating, repeat } from './repeat';

/** Runs commands, from a button, a key, a gamepad or the native menu. */
export class CommandRunner {
  constructor(private readonly needs: AppCommandNeeds & PlayCommandNeeds) {}

  /** Whether the platform has a command at all. */
  offers(id: CommandId): boolean {
    return this.needs.platform.offers(id);
  }

  /** The commands that apply on this screen. */
  enabled(): readonly CommandId[] {
    const { session } = this;
    return COMMAND_IDS.filter((id) => isAppCommand(id) || (session && appliesTo(session, id)));
  }

  /** Runs a command, if it applies on this screen. */
  run(id: CommandId): void {
    const { session, needs } = this;
    if (!this.offers(id)) return;
    // A menu in the page has done its work, or is in the way of what the command shows.
    document.querySelector<HTMLElement>(':popover-open')?.hidePopover();
    if (isAppCommand(id)) APP_COMMANDS[id](needs);
    else if (session && appliesTo(session, id)) {
      needs.navigation.showSheet(null);
      needs.host.withMachine(() => PLAY_COMMANDS[id](session, needs));
    }
  }

  /**
   * Runs a command for as long as its key or button is down, and gives the function that ends that.
   * For a player who toggles, rewinding and hurrying go on until the next press.
   */
  hold(id: CommandId): () => void {
    const { session, needs } = this;
    const lasting = session && lastingCommand(id, session, needs.host);
    if (lasting) {
      const toggles = needs.settings.current.holding === 'toggle';
      lasting.set(!(toggles && lasting.isOn));
      return toggles ? () => {} : () => lasting.set(false);
    }
    this.run(id);
    return session && isRepeating(id) ? repeat(session.machine.pace, () => this.run(id)) : () => {};
  }

  private get session(): Session | null {
    return this.needs.navigation.place.screen === 'play' ? this.needs.host.current : null;
  }
}
