import type { StoreApi } from 'zustand/vanilla';
import type { CommandRunner } from '../commands/command-runner';
import type { SettingsStore } from '../services/settings';
import type { SessionHost } from '../session/session-host';
import type { RoundStarter } from '../session/starting/round-starter';

/** The services that the handlers of keys, pointers and gamepads need. */
export interface InputNeeds {
  readonly settings: SettingsStore;
  readonly host: SessionHost;
  readonly starter: RoundStarter;
  readonly commands: CommandRunner;
}

/** What a gamepad needs besides. */
export interface GamepadNeeds extends InputNeeds {
  readonly gamepadInUse: StoreApi<boolean>;
}
