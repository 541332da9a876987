import { useStore } from 'zustand';
import { useOpenSession } from '../components/use-services';
import type { Hud } from '../session/hud';
import type { Session } from '../session/session';

/** The round on the play screen. */
export function useSession(): Session {
  const session = useOpenSession();
  if (!session) throw new Error('No round is open.');
  return session;
}

/** A part of what that round shows. */
export function useHud<Part>(select: (hud: Hud) => Part): Part {
  return useStore(useSession().hud, select);
}

/** Whether the player is playing, and not pausing, watching or going back. */
export function useIsLive(): boolean {
  return useHud(({ mode, motion }) => mode === 'recording' && motion === 'playing');
}
