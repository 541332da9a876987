import { itemAt } from '../../engine/item-at';
import type { Shape } from '../../shapes/shape';
import type { Drawing, Part } from './drawings';
import { Grid } from './grid';

/** One drawing on its grid, as far as the player has got with it. */
export class FitSheet {
  private constructor(
    private readonly drawings: readonly Drawing[],
    /** Counted from 1. */
    readonly number: number,
    readonly grid: Grid,
    /** For each outline so far, the piece as it was locked, or null if it was missed. */
    readonly results: readonly (Shape | null)[],
  ) {}

  /** The first sheet of a round that goes through these drawings, again and again. */
  static first(drawings: readonly Drawing[]): FitSheet {
    return new FitSheet(drawings, 1, Grid.EMPTY, []);
  }

  /** The picture that this sheet's outlines make. */
  get drawing(): Drawing {
    return itemAt(this.drawings, (this.number - 1) % this.drawings.length);
  }

  /** The part whose turn it is, or null when the sheet is finished. */
  get part(): Part | null {
    return this.drawing.parts[this.results.length] ?? null;
  }

  /** With a piece locked, and the squares under it filled. */
  lock(piece: Shape): FitSheet {
    const { drawings, number, grid, results } = this;
    return new FitSheet(drawings, number, grid.fillUnder(piece), [...results, piece]);
  }

  /** With an outline missed. */
  miss(): FitSheet {
    return new FitSheet(this.drawings, this.number, this.grid, [...this.results, null]);
  }

  /** A clean sheet for the next drawing. */
  next(): FitSheet {
    return new FitSheet(this.drawings, this.number + 1, Grid.EMPTY, []);
  }
}
