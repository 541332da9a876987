import { useStore } from 'zustand';
import { useOpenSession, useServices } from '../components/use-services';
import type { Hud } from '../session/hud';
import type { Session } from '../session/session';
import type { SentLevel } from '../session/workshop-link';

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

/** What the Workshop said of the round's level, if the round was started there. */
export function useSentLevel(): SentLevel | null {
  const { content } = useSession().initial.line.definition;
  return useStore(useServices().workshop.sent, (sent) =>
    sent && sent.content === content ? sent : null,
  );
}

/** Whether the player is playing, and not pausing, watching or going back. */
export function useIsLive(): boolean {
  return useHud(({ mode, motion }) => mode === 'recording' && motion === 'playing');
}
