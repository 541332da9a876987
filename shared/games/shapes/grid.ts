import type { Point, Size } from '../../engine/geometry';
import { itemAt } from '../../engine/item-at';
import { clamp } from '../../engine/maths';
import type { Shape } from '../../shapes/shape';

/** How many squares the grid has along each side. */
export const GRID_SQUARES = 20;

/** The side of one square, in field units. */
export const SQUARE_UNITS = 30;

/** The grid spans the whole field. */
export const FIELD: Size = {
  width: GRID_SQUARES * SQUARE_UNITS,
  height: GRID_SQUARES * SQUARE_UNITS,
};

const EMPTY = '.';
const FILLED = '#';

/** One square of the grid, counted from 0 at the top left. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** The square that a point lies in, if it is on the grid. */
export function cellAt({ x, y }: Point): Cell | null {
  const [column, row] = [Math.floor(x / SQUARE_UNITS), Math.floor(y / SQUARE_UNITS)];
  const onGrid = column >= 0 && column < GRID_SQUARES && row >= 0 && row < GRID_SQUARES;
  return onGrid ? { column, row } : null;
}

/** The middle of a square. */
export function centreOf({ column, row }: Cell): Point {
  return { x: (column + 0.5) * SQUARE_UNITS, y: (row + 0.5) * SQUARE_UNITS };
}

/** The squares whose middles a shape covers. */
export function cellsUnder(shape: Shape): Cell[] {
  const cells: Cell[] = [];
  const { x, y, width, height } = shape.bounds();
  const indexAt = (units: number): number =>
    clamp(Math.floor(units / SQUARE_UNITS), 0, GRID_SQUARES - 1);
  for (let row = indexAt(y); row <= indexAt(y + height); row++) {
    for (let column = indexAt(x); column <= indexAt(x + width); column++) {
      if (shape.contains(centreOf({ column, row }))) cells.push({ column, row });
    }
  }
  return cells;
}

/** Twenty by twenty squares, each empty or filled. */
export class Grid {
  /** The grid that every round starts with. */
  static readonly EMPTY = new Grid(Array<string>(GRID_SQUARES).fill(EMPTY.repeat(GRID_SQUARES)));

  /** `rows` are top first, with one character for each square. */
  private constructor(readonly rows: readonly string[]) {}

  /** Whether a square is filled. */
  isFilled({ column, row }: Cell): boolean {
    return itemAt(this.rows, row)[column] !== EMPTY;
  }

  /** The filled squares, in reading order. */
  filled(): Cell[] {
    const cells: Cell[] = [];
    this.rows.forEach((text, row) => {
      for (let column = 0; column < GRID_SQUARES; column++) {
        if (text[column] !== EMPTY) cells.push({ column, row });
      }
    });
    return cells;
  }

  /** This grid with one square filled if it was empty, and emptied if it was filled. */
  toggle(cell: Cell): Grid {
    return this.marked([cell], this.isFilled(cell) ? EMPTY : FILLED);
  }

  /** This grid with the squares under a shape filled. */
  fillUnder(shape: Shape): Grid {
    return this.marked(cellsUnder(shape), FILLED);
  }

  /** Each row as a binary number. */
  fingerprint(): number[] {
    return this.rows.map((text) => {
      let bits = 0;
      for (const mark of text) bits = bits * 2 + (mark === EMPTY ? 0 : 1);
      return bits;
    });
  }

  private marked(cells: readonly Cell[], mark: string): Grid {
    const rows = [...this.rows];
    for (const { column, row } of cells) {
      const text = itemAt(rows, row);
      rows[row] = text.slice(0, column) + mark + text.slice(column + 1);
    }
    return new Grid(rows);
  }
}
