import { itemAt } from '../../engine/item-at';
import type { Shape } from '../../shapes/shape';
import { Grid } from './grid';
import { drawingOf, type Drawing, type FitLevel, type Part } from './level';

/** One drawing on its grid, as far as the player has got with it. */
export class FitSheet {
  private constructor(
    readonly levels: readonly FitLevel[],
    /** Counted from 1. */
    readonly number: number,
    /** The picture that this sheet's outlines make. */
    readonly drawing: Drawing,
    readonly grid: Grid,
    /** For each outline so far, the piece as it was locked, or null if it was missed. */
    readonly results: readonly (Shape | null)[],
  ) {}

  /** A clean sheet of a round that goes through these levels, again and again. */
  static begin(levels: readonly FitLevel[], number = 1): FitSheet {
    const drawing = drawingOf(itemAt(levels, (number - 1) % levels.length));
    return new FitSheet(levels, number, drawing, Grid.EMPTY, []);
  }

  /** The part whose turn it is, or null when the sheet is finished. */
  get part(): Part | null {
    return this.drawing.parts[this.results.length] ?? null;
  }

  /** With a piece locked, and the squares under it filled. */
  lock(piece: Shape): FitSheet {
    const { levels, number, drawing, grid, results } = this;
    return new FitSheet(levels, number, drawing, grid.fillUnder(piece), [...results, piece]);
  }

  /** With an outline missed. */
  miss(): FitSheet {
    return new FitSheet(this.levels, this.number, this.drawing, this.grid, [...this.results, null]);
  }

  /** A clean sheet for the next drawing. */
  next(): FitSheet {
    return FitSheet.begin(this.levels, this.number + 1);
  }
}
