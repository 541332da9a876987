/** So many missed outlines end the round. */
export const MISS_LIMIT = 3;

/** What each filled square is worth when its sheet is finished. */
export const POINTS_PER_SQUARE = 2;

const POINTS_FOR_ALL_THE_TIME = 100;
const PERFECTS_PER_MULTIPLE = 3;
const TOP_MULTIPLIER = 4;

/** How a round of Fit has gone so far. */
export class Tally {
  /** The tally that a round starts with. */
  static readonly ZERO = new Tally(0, 0, 0, 0);

  private constructor(
    readonly score: number,
    readonly locks: number,
    readonly misses: number,
    /** Perfect locks in a row. */
    readonly streak: number,
  ) {}

  /** What the next lock's points are multiplied by. */
  get multiplier(): number {
    return Math.min(TOP_MULTIPLIER, 1 + Math.floor(this.streak / PERFECTS_PER_MULTIPLE));
  }

  /** After a lock with some accuracy, in per cent, and a share of its time left. */
  lock(accuracy: number, timeShare: number): Tally {
    const points = (accuracy + Math.round(timeShare * POINTS_FOR_ALL_THE_TIME)) * this.multiplier;
    const streak = accuracy === 100 ? this.streak + 1 : 0;
    return new Tally(this.score + points, this.locks + 1, this.misses, streak);
  }

  /** After a missed outline. */
  miss(): Tally {
    return new Tally(this.score, this.locks, this.misses + 1, 0);
  }

  /** After a sheet that was finished with so many squares filled. */
  finishSheet(squares: number): Tally {
    const { score, locks, misses, streak } = this;
    return new Tally(score + squares * POINTS_PER_SQUARE, locks, misses, streak);
  }
}
