import { useStore } from 'zustand';
import type { CommandId } from '../../shared/commands';
import { useOpenSession, useServices, useSettings } from './use-services';
import { actionKeyName, commandKeyName } from '../input/bindings';
import { padActionName, padCommandName } from '../input/gamepad-bindings';

/** What to call the control for a command, or for an action of the round in the window. */
interface ControlNames {
  command(id: CommandId): string;
  action(action: string): string;
  /** Whether the player presses to start and stop, where others hold. */
  readonly toggles: boolean;
}

/** The names of the gamepad's controls while one is in use, and otherwise of the keys. */
export function useControlNames(): ControlNames {
  const keys = useSettings(({ keys }) => keys);
  const jobs = useSettings(({ padJobs }) => padJobs);
  const view = useOpenSession()?.view;
  const pad = useStore(useServices().gamepadInUse);
  const toggles = useSettings(({ holding }) => holding === 'toggle');
  return {
    toggles,
    command: (id) => (pad && view && padCommandName(view, id, jobs)) || commandKeyName(id, keys),
    action: (action) =>
      view ? (pad && padActionName(view, action, jobs)) || actionKeyName(view, action, keys) : '',
  };
}
