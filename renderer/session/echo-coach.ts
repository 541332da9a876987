import { parOf } from '../../shared/engine/echo/loop-state';
import type { Observer } from '../../shared/engine/loop';
import type { Session } from './session';

/** After so many failed tries at a stage its hint is offered, and then its solution. */
export const FAILURES_BEFORE = { hint: 2, solution: 4 };

/** Counts the failed tries at an echo stage, over all the rounds of it that follow each other. */
export class EchoCoach {
  private last: Session | null = null;

  /** The observer of a session that has just come into the window. */
  observe(session: Session): Observer {
    const { last } = this;
    const { echo } = session;
    this.last = session;
    if (!echo) return {};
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
