import { FRAMES_PER_SECOND, modeKey } from '../../shared/engine/game';
import type { Resettable, Tickable } from '../../shared/engine/playback/loop';
import type { SettingsStore } from '../services/settings';
import type { Session } from './session';

// Someone who takes longer than this over a turn has probably left the room.
const LONGEST_TURN_SECONDS = 60;

/** Adds live play to the tallies of whoever is playing. Nothing is written while a round runs. */
export class PlayClock {
  private mode = '';
  private rounds = 0;
  private seconds = 0;

  constructor(private readonly settings: SettingsStore) {}

  /** The observer that times one session. A round counts once, however often it is ended. */
  observe({ machine, initial }: Session): Tickable & Resettable {
    let counted = initial.line.status.over && initial.owner === this.settings.playerId;
    let lastTurn = Date.now();
    const turnSeconds = (): number => {
      const seconds = (Date.now() - lastTurn) / 1000;
      lastTurn = Date.now();
      return Math.max(0, Math.min(seconds, LONGEST_TURN_SECONDS));
    };
    this.mode = modeKey(machine.game.id);
    return {
      tick: ({ live, over }) => {
        if (!live) return;
        this.seconds += machine.pace.realTime ? 1 / FRAMES_PER_SECOND : turnSeconds();
        if (!over) return;
        if (!counted) this.rounds++;
        counted = true;
        this.flush();
      },
      reset: () => this.flush(),
    };
  }

  /** Stores what has been counted so far. */
  flush(): void {
    const [rounds, seconds] = [this.rounds, Math.round(this.seconds)];
    this.rounds = this.seconds = 0;
    if (rounds === 0 && seconds === 0) return;
    const { played } = this.settings.current;
    const before = played[this.mode] ?? { rounds: 0, seconds: 0 };
    const tally = { rounds: before.rounds + rounds, seconds: before.seconds + seconds };
    this.settings.change({ played: { ...played, [this.mode]: tally } });
  }
}
