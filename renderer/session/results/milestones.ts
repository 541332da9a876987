import type { Line } from '../../../shared/engine/history/line';
import type { Tick } from '../../../shared/engine/playback/driver';
import type { Tickable } from '../../../shared/engine/playback/loop';
import type { Stages } from '../../games/game-view';
import type { Session } from '../session';
import { latestOutcome, type StageOutcome } from './stage-outcome';

/** Something in live play that may be worth remembering. */
export type Milestone =
  | { readonly type: 'began' }
  | { readonly type: 'found'; readonly id: string; readonly size: number }
  | { readonly type: 'reached'; readonly stage: number; readonly stars: number }
  | { readonly type: 'cleared'; readonly outcome: StageOutcome }
  /** A round that is rewound can end many times. */
  | { readonly type: 'ended'; readonly isFirstEnding: boolean };

/** The one observer that watches live play for its milestones. Watching a replay has none. */
export class MilestoneWatcher implements Tickable {
  private hasBegun: boolean;
  private hasEnded: boolean;
  private reached = { stage: 0, stars: 0 };

  constructor(
    private readonly session: Session,
    private readonly announce: (milestone: Milestone) => void,
  ) {
    const { line, owner } = session.initial;
    this.hasBegun = line.length > 0;
    this.hasEnded = line.status.over && owner === session.playerId;
  }

  tick(tick: Tick): void {
    if (!tick.live) return;
    const { view, machine } = this.session;
    const { line } = machine.round;
    if (!this.hasBegun) this.announce({ type: 'began' });
    this.hasBegun = true;
    for (const event of tick.events) {
      const item = view.collection?.collected(event, line.end.state);
      if (item) this.announce({ type: 'found', ...item });
    }
    if (view.stages) this.followStages(view.stages, line, tick);
    if (!tick.over) return;
    this.announce({ type: 'ended', isFirstEnding: !this.hasEnded });
    this.hasEnded = true;
  }

  private followStages(stages: Stages, line: Line, { events, over }: Tick): void {
    const { stage, stars } = stages.progress(line.end.state);
    if (stage !== this.reached.stage || stars !== this.reached.stars) {
      this.reached = { stage, stars };
      this.announce({ type: 'reached', stage, stars });
    }
    const ranOn = stages.open === 'reached' && events.some(({ mark }) => mark === 'stage');
    const outcome = (over || ranOn) && latestOutcome(stages, line);
    if (outcome && outcome.stars > 0) this.announce({ type: 'cleared', outcome });
  }
}
