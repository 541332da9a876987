import { create } from 'zustand';
import { Loop } from '../../shared/engine/loop';
import type { TimeMachine } from '../../shared/engine/time-machine';
import { showScreen } from '../services/navigation';
import type { Session } from './session';

/** The one loop. The scene, the clock, the sound and the keepers all subscribe to it. */
export const loop = new Loop((callback) => requestAnimationFrame(callback));

/** The round in the window. It stays there, paused, while the player visits other screens. */
export const useSession = create<{ readonly session: Session | null }>(() => ({ session: null }));

/** The round in the window, for code that only runs when there is one. */
export function currentSession(): Session {
  const { session } = useSession.getState();
  if (!session) throw new Error('No round is open.');
  return session;
}

/** As {@link currentSession}, for a component. */
export function useCurrentSession(): Session {
  return useSession(currentSession);
}

/** Puts a round in the window, in place of the one that was there. */
export function enter(session: Session): void {
  useSession.setState({ session });
  loop.load(session.machine);
  showScreen('play');
}

/** Does something to the time machine, if there is one, and has the result drawn. */
export function control(action: (machine: TimeMachine) => void): void {
  const { session } = useSession.getState();
  if (session) action(session.machine);
  loop.wake();
}
