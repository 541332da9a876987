import type { AutosaveReason } from '../../shared/replay/replay';

// Crashes closer together than this probably have one cause.
const STREAK_MS = 30_000;

/** What to do about a crash of the page. */
type Remedy = 'reload' | 'reload-without-round' | 'give-up';

/** Knows which round to bring back after the page crashes, and when to stop trying. */
export class CrashRecovery {
  private inPlay: string | null = null;
  private toRecover: string | null = null;
  private streak = 0;
  private lastCrashAt = -Infinity;

  /** Notes that the autosave of this name was written. */
  autosaved(name: string, reason: AutosaveReason | null): void {
    if (reason === 'playing') this.inPlay = name;
    else if (name === this.inPlay) this.inPlay = null;
  }

  /** The round itself may be what crashes the page, so a second try goes without it. */
  crashed(now: number): Remedy {
    this.streak = now - this.lastCrashAt < STREAK_MS ? this.streak + 1 : 1;
    this.lastCrashAt = now;
    this.toRecover = this.streak === 1 ? this.inPlay : null;
    if (this.streak === 1) return 'reload';
    return this.streak === 2 ? 'reload-without-round' : 'give-up';
  }

  /** The name of the autosave that a starting page should open, once. */
  takeRound(): string | null {
    const name = this.toRecover;
    this.toRecover = null;
    return name;
  }
}
