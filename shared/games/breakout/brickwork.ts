import type { Point, Size } from '../../engine/geometry';
import { itemAt } from '../../engine/item-at';
import { hypot } from '../../engine/maths';
import { sweep, type Contact, type MovingCircle } from '../../shapes/sweep';
import { Brick, isBreakable, type BrickSpec, type Swing } from './brick';
import { COURT } from './court';
import type { GridSquare } from './grid';

/** A contact with a brick. */
export interface BrickContact extends Contact {
  readonly brick: Brick;
}

/** What stands on each square of a row. */
type Row = readonly (BrickSpec | null)[];

/**
 * The bricks that stand, as a grid. Bricks that are alike share one spec, and a `Brick` is made only
 * when it is asked for. So a wall takes little memory, a ball looks at few squares, and a hit copies
 * one row.
 */
export class Brickwork {
  private constructor(
    private readonly rows: readonly Row[],
    /** How the moving bricks of each row swing. */
    private readonly swings: readonly (Swing | null)[],
    /** The size of every brick. */
    readonly cell: Size,
    /** How many there were to break at first. */
    readonly laid: number,
    /** How many are still to be broken. */
    readonly remaining: number,
    /** Whether any of those that were laid heal. No brick learns to later. */
    readonly heals: boolean,
  ) {}

  /** From the rows of a grid, top row first. */
  static of(rows: readonly Row[], swings: readonly (Swing | null)[], cell: Size): Brickwork {
    const specs = rows.flat().filter((spec) => spec !== null);
    const laid = specs.filter(isBreakable).length;
    const heals = specs.some(({ kind }) => kind === 'healing');
    return new Brickwork(rows, swings, cell, laid, laid, heals);
  }

  /** The bricks whose specs pass a test, or all of them, in reading order. */
  list(wanted: (spec: BrickSpec) => boolean = () => true): Brick[] {
    const found: Brick[] = [];
    this.rows.forEach((specs, row) =>
      specs.forEach((spec, column) => {
        if (spec && wanted(spec)) found.push(this.brickOf(spec, column, row));
      }),
    );
    return found;
  }

  /** The bricks that another wall lacks, or has in another state. */
  notIn(other: Brickwork): Brick[] {
    return this.rows.flatMap((specs, row) => {
      const others = other.rows[row];
      if (specs === others) return [];
      return specs.flatMap((spec, column) =>
        spec && spec !== others?.[column] ? this.brickOf(spec, column, row) : [],
      );
    });
  }

  /** At least the bricks that ever come within a distance of a point, in reading order. */
  near({ x, y }: Point, across: number, down: number): Brick[] {
    const found: Brick[] = [];
    const lastRow = Math.min(this.rows.length - 1, this.rowAt(y + down));
    for (let row = Math.max(0, this.rowAt(y - down)); row <= lastRow; row++) {
      const specs = this.rows[row] ?? [];
      const swing = this.swings[row];
      const range = swing ? across + Math.abs(swing.middle) + Math.abs(swing.reach) : across;
      const lastColumn = Math.min(specs.length - 1, this.columnAt(x + range));
      for (let column = Math.max(0, this.columnAt(x - range)); column <= lastColumn; column++) {
        const spec = specs[column];
        if (spec) found.push(this.brickOf(spec, column, row));
      }
    }
    return found;
  }

  /** The first brick that a circle would meet within `reach` units, at a time in the level. */
  meet(circle: MovingCircle, reach: number, clock: number): BrickContact | null {
    const range = reach + circle.radius;
    let first: BrickContact | null = null;
    for (const brick of this.near(circle, range, range)) {
      const contact = sweep(circle, reach, brick.boxAt(clock));
      if (contact && (!first || contact.distance < first.distance)) {
        first = { distance: contact.distance, normal: contact.normal, brick };
      }
    }
    return first;
  }

  /** The centre of the nearest wanted brick above a point; of equals, the first in reading order. */
  nearestAbove(point: Point, clock: number, wanted: (spec: BrickSpec) => boolean): Point | null {
    let nearest: Point | null = null;
    let least = Infinity;
    for (let row = this.rows.length - 1; row >= 0; row--) {
      const top = COURT.y + row * this.cell.height;
      if (top >= point.y) continue;
      if (point.y - top - this.cell.height > least) break;
      const specs = this.rows[row] ?? [];
      for (let column = specs.length - 1; column >= 0; column--) {
        const spec = specs[column];
        if (!spec || !wanted(spec)) continue;
        const centre = this.brickOf(spec, column, row).centreAt(clock);
        const distance = hypot(centre.x - point.x, centre.y - point.y);
        if (distance > least) continue;
        nearest = centre;
        least = distance;
      }
    }
    return nearest;
  }

  /** Without one of its bricks. */
  without(brick: Brick): Brickwork {
    return this.withSquare(brick, null, this.remaining - Number(isBreakable(brick)));
  }

  /** With one breakable brick changed into another. */
  replace(brick: Brick, changed: BrickSpec): Brickwork {
    return this.withSquare(brick, changed, this.remaining);
  }

  /** Whether a square is on the grid and empty, in a row where nothing swings. */
  hasRoomAt({ column, row }: GridSquare): boolean {
    const specs = this.rows[row];
    if (specs?.[column] !== null) return false;
    return !this.swings[row] || !specs.some((spec) => spec?.kind === 'moving');
  }

  /** With a new breakable brick, on a square that has room. */
  with(square: GridSquare, spec: BrickSpec): Brickwork {
    return this.withSquare(square, spec, this.remaining + 1);
  }

  private withSquare(
    { column, row }: GridSquare,
    spec: BrickSpec | null,
    remaining: number,
  ): Brickwork {
    const { rows, swings, cell, laid, heals } = this;
    const changed = rows.with(row, itemAt(rows, row).with(column, spec));
    return new Brickwork(changed, swings, cell, laid, remaining, heals);
  }

  private brickOf(spec: BrickSpec, column: number, row: number): Brick {
    const swing = spec.kind === 'moving' ? (this.swings[row] ?? null) : null;
    return new Brick({ column, row }, this.cell, spec, swing);
  }

  private columnAt(x: number): number {
    return Math.floor((x - COURT.x) / this.cell.width);
  }

  private rowAt(y: number): number {
    return Math.floor((y - COURT.y) / this.cell.height);
  }
}
