// Someone who takes longer than this over a turn has probably left the room.
import { FRAMES_PER_SECOND, modeKey, type GameId } from '../../../shared/engine/game';
import type { Resettable, Tickable } from '../../../shared/engine/playback/loop';
import type { LedgerStore } from '../../services/ledger-store';
import type { Session } from '../session';

const LONGEST_TURN_SECONDS = 60;

/** Adds the time spent in live play to the player's tallies. Nothing is written while a round runs. */
export class PlayClock {
  private mode: GameId | null = null;
  private seconds = 0;

  constructor(private readonly ledger: LedgerStore) {}

  /** The observer that times one session. */
  observe({ machine }: Session): Tickable & Resettable {
    let lastTurn = Date.now();
    const turnSeconds = (): number => {
      const seconds = (Date.now() - lastTurn) / 1000;
      lastTurn = Date.now();
      return Math.max(0, Math.min(seconds, LONGEST_TURN_SECONDS));
    };
    this.mode = machine.game.id;
    return {
      tick: ({ live }) => {
        if (live) this.seconds += machine.pace.realTime ? 1 / FRAMES_PER_SECOND : turnSeconds();
      },
      reset: () => this.flush(),
    };
  }

  /** Stores what has been counted so far. */
  flush(): void {
    const [seconds, { current }] = [Math.round(this.seconds), this.ledger];
    this.seconds = 0;
    if (!this.mode || seconds === 0) return;
    const tally = current.tally(this.mode);
    this.ledger.merge([
      current.entry('played', modeKey(this.mode), { ...tally, seconds: tally.seconds + seconds }),
    ]);
  }
}
