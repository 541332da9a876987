import { parOf } from '../../../shared/engine/echo/loop-state';
import type { PlayerId } from '../../../shared/engine/history/identity';
import type { Observer } from '../../../shared/engine/playback/loop';
import type { SettingsStore } from '../../services/settings';
import type { Session } from '../session';

/** After so many failed tries at a stage its hint is offered, and then its solution. */
export const FAILURES_BEFORE = { hint: 2, solution: 4 };

/** Counts a player's failed tries at an echo stage, until they turn to another. */
export class EchoCoach {
  private readonly lastByPlayer = new Map<PlayerId, Session>();

  constructor(private readonly settings: SettingsStore) {}

  /** The observer of a session that has just come into the window. */
  observe(session: Session): Observer {
    const { playerId } = this.settings;
    const last = this.lastByPlayer.get(playerId);
    const { echo } = session;
    if (!echo) return {};
    this.lastByPlayer.set(playerId, session);
    if (last?.echo?.loops.stage === echo.loops.stage) {
      echo.struggle.setState(last.echo.struggle.getState());
      if (last.machine.played && !last.machine.playhead.over) echo.fail();
    }
    return {
      tick({ live, events }) {
        const ended = live && events.some(({ type }) => type === 'loop' || type === 'lost');
        if (ended && echo.loops.selves.length > parOf(echo.loops.stage)) echo.fail();
      },
    };
  }
}
