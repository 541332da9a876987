import { modeKey } from '../../../shared/engine/game';
import type { Drawable } from '../../../shared/engine/playback/loop';
import type { SettingsStore } from '../../services/settings';
import type { Session } from '../session';

/** Gives a session the speed that the player last chose for its mode, and remembers a new choice. */
export class SpeedMemory implements Drawable {
  private readonly mode: string;
  private speed: number;

  constructor(
    private readonly session: Session,
    private readonly settings: SettingsStore,
  ) {
    const { machine } = session;
    const { line, owner, challenge, slowed } = machine.round;
    this.mode = modeKey(machine.game.id);
    // An earlier choice must not spoil a try at a challenge, or a round begun at full speed.
    const atStake = owner === settings.playerId && !slowed && (challenge ?? line.length > 0);
    if (!atStake) machine.setLiveSpeed(settings.current.speeds[this.mode] ?? 1);
    this.speed = machine.transport.liveSpeed;
  }

  draw(): void {
    const { liveSpeed } = this.session.machine.transport;
    if (liveSpeed === this.speed) return;
    this.speed = liveSpeed;
    this.settings.change({ speeds: { ...this.settings.current.speeds, [this.mode]: liveSpeed } });
  }
}
