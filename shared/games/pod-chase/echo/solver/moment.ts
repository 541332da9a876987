/** In place of a layout: the loop is over. */
export const ENDED = -1;

// A packed moment is four cells; the fifth cell, `settled` and `clock`; the flock; then the layouts.
const HEAD_WORDS = 3;

/** All the loops of a round after the same number of turns: one state of the search. */
export class Moment {
  /** Each loop's layout. */
  readonly layouts: Int32Array;
  /** The pods of the last loop. */
  flock = 0;
  /**
   * A bit for each loop but the last that could have ended since its self last moved, because its
   * stones lay where the next loop begins with them.
   */
  settled = 0;
  /** The turns played, while some self's moves are given. After that, time changes nothing. */
  clock = 0;

  constructor(
    selves: number,
    /** Each self's cell, which is the same in every loop. */
    readonly cells: Int32Array = new Int32Array(selves),
  ) {
    this.layouts = new Int32Array(selves);
  }

  /** How many whole numbers it packs into. */
  get width(): number {
    return HEAD_WORDS + this.cells.length;
  }

  /** Writes it into a key of that width. */
  pack(key: Int32Array): void {
    const { cells, layouts } = this;
    let four = 0;
    let fifth = 0;
    for (let self = 0; self < cells.length; self++) {
      if (self < 4) four |= (cells[self] ?? 0) << (8 * self);
      else fifth = cells[self] ?? 0;
      key[HEAD_WORDS + self] = layouts[self] ?? ENDED;
    }
    key[0] = four;
    key[1] = fifth | (this.settled << 8) | (this.clock << 16);
    key[2] = this.flock;
  }

  /** Becomes the moment that was packed into a key. */
  unpack(key: Int32Array): void {
    const { cells, layouts } = this;
    for (let self = 0; self < cells.length; self++) {
      cells[self] = ((key[self >> 2] ?? 0) >>> (8 * (self & 3))) & 255;
      layouts[self] = key[HEAD_WORDS + self] ?? ENDED;
    }
    this.settled = ((key[1] ?? 0) >> 8) & 255;
    this.clock = (key[1] ?? 0) >> 16;
    this.flock = key[2] ?? 0;
  }
}
