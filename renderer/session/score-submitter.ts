import type { Line } from '../../shared/engine/history/line';
import type { Tickable } from '../../shared/engine/playback/loop';
import { countsForTopTen } from '../../shared/engine/history/round';
import type { Placing } from '../../shared/ipc';
import type { Replay } from '../../shared/replay/replay';
import { playerNamed } from '../../shared/roster';
import { rowKeyOf } from '../../shared/scores/score-row';
import { viewOf } from '../games/catalogue';
import { medalsWon } from '../games/medals';
import type { BaseServices } from '../services/base-services';
import type { Speaker } from '../sound/speaker';
import type { Session } from './session';
import type { SessionHost } from './session-host';
import { FANFARE } from './sound-track';

/** An ending that was played here, and where it stands. */
export interface Result {
  readonly line: Line;
  readonly placing: Placing;
}

/** Whether a result has just gone to the head of its board, past another round. */
export function isNewBest({ placing: { entered, row, board } }: Result): boolean {
  return entered && row.rank === 1 && row.score > 0 && board.total > 1;
}

/** How much a result deserves, from 0 to 3: one for each medal, if it has just come to head its board. */
export function applauseFor({ line, placing: { entered, row } }: Result): number {
  return entered && row.rank === 1 ? medalsWon(viewOf(line.game.id), row.score).length : 0;
}

interface Needs extends Pick<BaseServices, 'platform' | 'notifier' | 'settings'> {
  readonly speaker: Speaker;
  readonly host: SessionHost;
}

/** Enters a score the moment live play ends a ranked round. Watching never enters one. */
export class ScoreSubmitter {
  // One message stands for all the scores that failed in the same way, so its retry enters them all.
  private readonly unsaved = new Map<Line, { session: Session; replay: Replay }>();

  constructor(private readonly needs: Needs) {}

  /** The observer that watches a session for its endings. */
  observe(session: Session): Tickable {
    return {
      tick: ({ live, over }) => {
        const { game, round } = session.machine;
        if (!live || !over || !game.scored || !countsForTopTen(round)) return;
        this.unsaved.set(round.line, { session, replay: session.toReplay() });
        void this.needs.notifier.attempt(() => this.enterUnsaved(), 'offer-retry');
      },
    };
  }

  /** Changes the name on a result's row, and takes it as the player's unless it is another's. */
  rename(session: Session, { line, placing }: Result, name: string): void {
    const { platform, notifier, settings } = this.needs;
    const holder = playerNamed(settings.roster.getState(), name) ?? settings.playerId;
    if (holder === settings.playerId) settings.change({ name });
    else {
      const text = `${name} is another player here, so only this row is renamed. You are still ${settings.current.name}.`;
      notifier.tell({ kind: 'note', text });
    }
    void notifier.attempt(async () => {
      const { board, row, entered } = placing;
      const renamed = await platform.request('scores:rename', board.id, rowKeyOf(row), name);
      if (session.result.getState()?.line !== line) return;
      session.result.setState({ line, placing: { ...renamed, entered } });
    }, 'offer-retry');
  }

  private async enterUnsaved(): Promise<void> {
    const { platform, notifier, speaker, host } = this.needs;
    for (const [line, { session, replay }] of [...this.unsaved]) {
      const result = { line, placing: await platform.request('scores:enter', replay) };
      this.unsaved.delete(line);
      session.result.setState(result);
      if (session === host.current && applauseFor(result) > 0) speaker.play(FANFARE);
      const [warning] = result.placing.board.warnings;
      if (warning) notifier.tell({ kind: 'note', text: warning });
    }
  }
}
