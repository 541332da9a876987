/** A strike is timed if the hook takes within this many frames of the button going down. */
const STRIKE_FRAMES = 12;

/** A strike this soon after a miss is not timed, or clicking away would pay as well as aiming. */
const RECOVERY_FRAMES = 30;

/** What a timed strike multiplies a fish's worth by. Each one in a row adds 1, up to the most. */
export const TIMED_MULTIPLIER = 3;
const TOP_MULTIPLIER = 5;

/** Judges the player's timing: a strike at the right moment, or dredging with the button held. */
export class StrikeTiming {
  /** Before the first press. */
  static readonly FRESH = new StrikeTiming(0, -RECOVERY_FRAMES, 0);

  private constructor(
    private readonly pressedAt: number,
    private readonly missedAt: number,
    /** Timed strikes since the last miss or dredge. */
    readonly streak: number,
  ) {}

  /** Whether the latest press came in its own time, and not in a flurry of misses. */
  get deliberate(): boolean {
    return this.pressedAt - this.missedAt >= RECOVERY_FRAMES;
  }

  /** The multiplier that the latest fish earned. */
  get multiplier(): number {
    return this.streak === 0 ? 1 : Math.min(TOP_MULTIPLIER, TIMED_MULTIPLIER + this.streak - 1);
  }

  /** After the button went down. */
  pressed(frame: number): StrikeTiming {
    return new StrikeTiming(frame, this.missedAt, this.streak);
  }

  /** After the button came up on an empty hook, or a fish got away. */
  missed(frame: number): StrikeTiming {
    return new StrikeTiming(this.pressedAt, frame, 0);
  }

  /** After the hook took a fish, which the rules may or may not let be struck. */
  hooked(frame: number, strikable: boolean): StrikeTiming {
    const timed = strikable && this.deliberate && frame - this.pressedAt <= STRIKE_FRAMES;
    return new StrikeTiming(this.pressedAt, this.missedAt, timed ? this.streak + 1 : 0);
  }
}
