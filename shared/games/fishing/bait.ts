/** How long the fish must nibble to steal a worm. */
const NIBBLE_FRAMES = 144;

/** The player's worms: those in the tin, and the one on the hook. */
export class Bait {
  /** A full tin and a bare hook. */
  static tinOf(worms: number): Bait {
    return new Bait(worms, 0);
  }

  private constructor(
    readonly worms: number,
    /** How many more frames of nibbling the worm on the hook will last; 0 if there is none. */
    readonly nibbleFramesLeft: number,
  ) {}

  /** Whether there is a worm on the hook. */
  get onHook(): boolean {
    return this.nibbleFramesLeft > 0;
  }

  /** How much of the bait on the hook is left, from 0 to 1. */
  get shareLeft(): number {
    return this.nibbleFramesLeft / NIBBLE_FRAMES;
  }

  /** With a worm moved from the tin to the hook, if the hook is bare and the tin is not empty. */
  applied(): Bait {
    return this.onHook || this.worms === 0 ? this : new Bait(this.worms - 1, NIBBLE_FRAMES);
  }

  /** After some frames of nibbling. */
  nibbled(frames: number): Bait {
    return new Bait(this.worms, Math.max(0, this.nibbleFramesLeft - frames));
  }

  /** With a bare hook. */
  eaten(): Bait {
    return new Bait(this.worms, 0);
  }
}
