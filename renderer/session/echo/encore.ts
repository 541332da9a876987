import { winsProgress } from '../../../shared/engine/history/fairness';
import type { Tick } from '../../../shared/engine/playback/driver';
import {
  Loop,
  type Drawable,
  type Resettable,
  type Tickable,
} from '../../../shared/engine/playback/loop';
import { TimeMachine } from '../../../shared/engine/playback/time-machine';
import { isFinale } from '../../games/stage-order';
import type { BaseServices } from '../../services/base-services';
import type { Speaker } from '../../sound/speaker';
import { tonesOf } from '../../sound/tone';
import type { Session } from '../session';
import type { SessionHost } from '../session-host';

// Long enough for the win to be seen and heard first.
const DELAY_MILLISECONDS = 1400;

/** The services that an encore needs. */
interface EncoreNeeds extends Pick<BaseServices, 'platform' | 'settings'> {
  readonly host: SessionHost;
  readonly speaker: Speaker;
}

/**
 * After a win by several selves, shows the last loop again, with all of them together. It has a
 * time machine of its own, so the round stays at its end and the player can go on at any moment.
 * The last stage of a campaign has the ending in its place.
 */
export class Encore implements Tickable, Drawable, Resettable {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly session: Session,
    private readonly needs: EncoreNeeds,
  ) {}

  tick({ live }: Tick): void {
    const { echo, view, machine } = this.session;
    if (!live || echo?.loops.outcome !== 'won') return;
    const { stages } = view;
    const endsCampaign = stages && isFinale(stages, stages.progress(echo.loops).stage);
    // The ending comes at once, so that Enter cannot start the stage again before it.
    if (endsCampaign && winsProgress(machine.round)) echo.showsFinale.setState(true, true);
    else if (echo.loops.echoes.length > 0)
      this.timer = setTimeout(() => this.begin(), DELAY_MILLISECONDS);
  }

  draw(): void {
    const { session, needs } = this;
    if (!session.machine.playhead.over || needs.host.inFront !== session) this.reset();
  }

  reset(): void {
    const encore = this.session.echo?.encore;
    clearTimeout(this.timer);
    encore?.getState()?.pause();
    encore?.setState(null, true);
  }

  private begin(): void {
    const { echo, view } = this.session;
    const { platform, host, speaker, settings } = this.needs;
    if (!echo) return;
    const machine = new TimeMachine(this.session.machine.round, 'opened');
    machine.seek(echo.loops.start);
    machine.play();
    echo.encore.setState(machine, true);

    const loop = new Loop(platform.requestRefresh);
    loop.load(machine);
    loop.subscribe({
      tick({ events }) {
        if (settings.current.muted) return;
        speaker.play(tonesOf(view.voice, events));
      },
      draw() {
        if (!machine.moving && echo.encore.getState() === machine) echo.encore.setState(null, true);
        host.loop.wake();
      },
    });
  }
}
