import type { Crate } from '../stage';
import type { Grid } from './grid';
import { KeySet } from './key-set';

const MOST_LAYOUTS = 1 << 18;

/**
 * Numbers each way in which crates, stones and broken ice can lie. A layout is three sets of cells,
 * as bits: those with a crate or a stone, those with a stone, and those whose ice has gone.
 */
export class Layouts {
  /** The layout in which the first loop begins. */
  readonly first: number;
  private readonly set: KeySet;
  private readonly key: Int32Array;
  private readonly stonesAt: number;
  private readonly brokenAt: number;
  private readonly powers: number[] = [];
  private readonly successors: number[] = [];

  constructor(
    private readonly grid: Grid,
    crates: readonly Crate[],
  ) {
    const words = Math.ceil(grid.squares.length / 32);
    this.stonesAt = words;
    this.brokenAt = 2 * words;
    this.set = new KeySet(3 * words, MOST_LAYOUTS);
    this.key = new Int32Array(3 * words);
    this.first = this.of(crates);
  }

  /** The layout that has some crates and stones, and all its ice. */
  of(crates: readonly Crate[]): number {
    this.key.fill(0);
    for (const crate of crates) {
      this.flip(0, this.grid.cellOf(crate));
      if (crate.kind === 'stone') this.flip(this.stonesAt, this.grid.cellOf(crate));
    }
    return this.enter();
  }

  /** Whether a crate or a stone is on a cell. */
  hasCrate(layout: number, cell: number): boolean {
    return this.has(layout, 0, cell);
  }

  /** Whether a cell's ice has gone. */
  isBroken(layout: number, cell: number): boolean {
    return this.has(layout, this.brokenAt, cell);
  }

  /** The power that its crates and stones give. */
  powerOf(layout: number): number {
    return this.powers[layout] ?? 0;
  }

  /** The layout after a crate or a stone has moved. */
  pushed(layout: number, from: number, to: number): number {
    this.set.read(layout, this.key);
    this.flip(0, from);
    this.flip(0, to);
    if (this.has(layout, this.stonesAt, from)) {
      this.flip(this.stonesAt, from);
      this.flip(this.stonesAt, to);
    }
    return this.enter();
  }

  /** The layout after a cell's ice has given way. */
  cracked(layout: number, cell: number): number {
    this.set.read(layout, this.key);
    this.flip(this.brokenAt, cell);
    return this.enter();
  }

  /** The layout in which the next loop begins, if this one ends in a layout. */
  successorOf(layout: number): number {
    const known = this.successors[layout] ?? -1;
    if (known >= 0) return known;
    const { key, set, stonesAt } = this;
    set.read(this.first, key);
    for (let word = 0; word < stonesAt; word++) {
      const stones = set.words[layout * set.width + stonesAt + word] ?? 0;
      key[word] = ((key[word] ?? 0) & ~(key[stonesAt + word] ?? 0)) | stones;
      key[stonesAt + word] = stones;
    }
    return (this.successors[layout] = this.enter());
  }

  private has(layout: number, part: number, cell: number): boolean {
    const word = this.set.words[layout * this.set.width + part + (cell >> 5)] ?? 0;
    return ((word >>> cell) & 1) === 1;
  }

  private flip(part: number, cell: number): void {
    const word = part + (cell >> 5);
    this.key[word] = (this.key[word] ?? 0) ^ (1 << cell);
  }

  private enter(): number {
    const layout = this.set.add(this.key);
    if (layout < this.powers.length) return layout;
    const { plates } = this.grid;
    this.powers.push(
      plates.reduce(
        (power, plate, cell) => (this.hasCrate(layout, cell) ? power | plate : power),
        0,
      ),
    );
    this.successors.push(-1);
    return layout;
  }
}
