/** How long the fish must nibble to steal a bait. */
const NIBBLE_FRAMES = 144;

/** What can be on the hook. */
export type BaitKind = 'worm' | 'minnow';

/** The worms in the player's tin, and what is on the hook. */
export class Bait {
  /** A full tin and a bare hook. */
  static tinOf(worms: number): Bait {
    return new Bait(worms, null, 0);
  }

  private constructor(
    readonly worms: number,
    readonly onHook: BaitKind | null,
    readonly nibbleFramesLeft: number,
  ) {}

  /** How much of the bait on the hook is left, from 0 to 1. */
  get shareLeft(): number {
    return this.nibbleFramesLeft / NIBBLE_FRAMES;
  }

  /** With a worm moved from the tin to the hook, unless the hook has one or the tin has none. */
  withWorm(): Bait {
    if (this.onHook === 'worm' || this.worms === 0) return this;
    return new Bait(this.worms - 1, 'worm', NIBBLE_FRAMES);
  }

  /** With a minnow on the hook. */
  withMinnow(): Bait {
    return new Bait(this.worms, 'minnow', NIBBLE_FRAMES);
  }

  /** After some frames of nibbling. */
  nibbled(frames: number): Bait {
    const left = this.nibbleFramesLeft - frames;
    return left > 0 ? new Bait(this.worms, this.onHook, left) : this.eaten();
  }

  /** With a bare hook. */
  eaten(): Bait {
    return Bait.tinOf(this.worms);
  }
}
