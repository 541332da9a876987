import type { Tick } from '../../../shared/engine/playback/driver';
import type { Drawable, Tickable } from '../../../shared/engine/playback/loop';
import type { SettingsStore } from '../../services/settings';
import type { Session } from '../session';

const HINT_MILLISECONDS = 7000;

/** At a player's first lost life or miss, shows how to take it back. */
export class RewindCoach implements Tickable, Drawable {
  constructor(
    private readonly session: Session,
    private readonly settings: SettingsStore,
  ) {}

  tick({ live, events }: Tick): void {
    // An echo mode has its own way back, and teaches that.
    if (!live || this.session.echo || this.settings.current.rewindTaught) return;
    if (!events.some(({ mark }) => mark === 'setback')) return;
    this.settings.change({ rewindTaught: true });
    this.session.coaching.setState(true);
    setTimeout(() => this.session.coaching.setState(false), HINT_MILLISECONDS);
  }

  draw(): void {
    if (this.session.machine.transport.speed < 0) this.session.coaching.setState(false);
  }
}
