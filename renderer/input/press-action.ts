import type { Session } from '../session/session';
import type { InputNeeds } from './input-needs';

type Needs = Pick<InputNeeds, 'host' | 'settings'>;

/**
 * A key, button or finger goes down on one of a game's actions. Gives what to do when it comes up.
 * For a player who toggles, that is nothing: an action that would be held stays on until the next press.
 */
export function pressAction(
  needs: Needs,
  session: Session,
  source: string,
  action: string,
): () => void {
  const { host } = needs;
  if (toggles(needs, session, action)) {
    host.withMachine(() => toggle(session, action));
    return () => {};
  }
  host.withMachine(() => session.press(source, action));
  return () => host.withMachine(({ input }) => input.release(source));
}

/** Whether a press turns an action on or off, so that a key's own repeats must be ignored. */
export function toggles({ settings }: Needs, { view, machine }: Session, action: string): boolean {
  if (settings.current.holding !== 'toggle') return false;
  if (view.game.actions[action] === 'once' || view.keys[action]?.tapped) return false;
  // Off the clock each press of a key is one step already, and only a drag is held.
  return machine.pace.realTime || action === 'press';
}

// One movement ends another, so that turning round takes a single press. `press` goes on beside them.
function toggle({ view, machine: { input } }: Session, action: string): void {
  const wasOn = input.isDown(latchOf(action));
  const movements = Object.keys(view.keys).filter((other) => other !== 'press');
  for (const ended of action === 'press' ? [action] : movements) input.release(latchOf(ended));
  if (!wasOn) input.press(latchOf(action), action);
}

function latchOf(action: string): string {
  return `toggled ${action}`;
}
