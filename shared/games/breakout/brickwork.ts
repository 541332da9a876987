import type { Point, Size } from '../../engine/geometry';
import { itemAt } from '../../engine/item-at';
import { hypot } from '../../engine/maths';
import { sweep, type Contact, type MovingCircle } from '../../shapes/sweep';
import type { Brick } from './brick';
import { COURT } from './court';

/** A contact with a brick. */
export interface BrickContact extends Contact {
  readonly brick: Brick;
}

/** The bricks that stand, kept by row: a ball looks at few, and a hit copies only one. */
export class Brickwork {
  private constructor(
    private readonly rows: readonly (readonly Brick[])[],
    /** The size of every brick. */
    readonly cell: Size,
    /** How many there were to break at first. */
    readonly laid: number,
    /** How many are still to be broken. */
    readonly remaining: number,
    /** Whether any of those that were laid heal. No brick learns to later. */
    readonly heals: boolean,
  ) {}

  /** From the bricks of each row of the grid, top row first, and each from left to right. */
  static of(rows: readonly (readonly Brick[])[], cell: Size): Brickwork {
    const bricks = rows.flat();
    const laid = bricks.filter((brick) => brick.breakable).length;
    return new Brickwork(
      rows,
      cell,
      laid,
      laid,
      bricks.some(({ kind }) => kind === 'healing'),
    );
  }

  /** The bricks that pass a test, or all of them, in reading order. */
  list(wanted: (brick: Brick) => boolean = () => true): Brick[] {
    const found = [];
    for (const row of this.rows) for (const brick of row) if (wanted(brick)) found.push(brick);
    return found;
  }

  /** The same, of only the rows that lie within a distance of a height. */
  listNear(y: number, distance: number, wanted: (brick: Brick) => boolean): Brick[] {
    const rows = this.rows.slice(
      Math.max(0, this.rowAt(y - distance)),
      this.rowAt(y + distance) + 1,
    );
    const found = [];
    for (const row of rows) for (const brick of row) if (wanted(brick)) found.push(brick);
    return found;
  }

  /** The first brick that a circle would meet within `reach` units, at a time in the level. */
  meet(circle: MovingCircle, reach: number, clock: number): BrickContact | null {
    const range = reach + circle.radius;
    const lastRow = Math.min(this.rows.length - 1, this.rowAt(circle.y + range));
    let first: BrickContact | null = null;
    for (let row = Math.max(0, this.rowAt(circle.y - range)); row <= lastRow; row++) {
      const bricks = this.rows[row] ?? [];
      for (
        let index = countLeftOf(bricks, circle.x, range, clock);
        index < bricks.length;
        index++
      ) {
        const brick = bricks[index];
        if (!brick || circle.x - brick.leftAt(clock) < -range) break;
        const contact = sweep(circle, reach, brick.boxAt(clock));
        if (contact && (!first || contact.distance < first.distance)) {
          first = { distance: contact.distance, normal: contact.normal, brick };
        }
      }
    }
    return first;
  }

  /** The centre of the nearest wanted brick above a point; of equals, the first in reading order. */
  nearestAbove(point: Point, clock: number, wanted: (brick: Brick) => boolean): Point | null {
    let nearest: Point | null = null;
    let least = Infinity;
    for (let row = this.rows.length - 1; row >= 0; row--) {
      let nearestInRow: Point | null = null;
      for (const brick of this.rows[row] ?? []) {
        if (brick.y >= point.y) break;
        const centre = brick.centreAt(clock);
        if (point.y - centre.y > least) return nearest;
        const distance = hypot(centre.x - point.x, centre.y - point.y);
        const isNearer = nearestInRow ? distance < least : distance <= least;
        if (!isNearer || !wanted(brick)) continue;
        nearest = nearestInRow = centre;
        least = distance;
      }
    }
    return nearest;
  }

  /** Without one of its bricks. */
  without(brick: Brick): Brickwork {
    const row = this.rowOf(brick).filter((other) => other !== brick);
    const remaining = this.remaining - Number(brick.breakable);
    return this.withRow(brick, row, remaining);
  }

  /** With one breakable brick changed into another. */
  replace(brick: Brick, changed: Brick): Brickwork {
    const row = this.rowOf(brick).map((other) => (other === brick ? changed : other));
    return this.withRow(brick, row, this.remaining);
  }

  /** Whether a new brick's square is on the grid and empty, in a row where nothing swings. */
  hasRoomFor(brick: Brick): boolean {
    const middle = brick.centreAt(0).x;
    const row = this.rows[this.rowAt(brick.y)];
    if (!row || middle < COURT.x || middle > COURT.x + COURT.width) return false;
    return !row.some(({ x, swing }) => swing !== null || x === brick.x);
  }

  /** With a new breakable brick, for which it has room. */
  with(brick: Brick): Brickwork {
    const row = [...this.rowOf(brick), brick].sort((one, other) => one.x - other.x);
    return this.withRow(brick, row, this.remaining + 1);
  }

  private withRow({ y }: Brick, row: readonly Brick[], remaining: number): Brickwork {
    const { rows, cell, laid, heals } = this;
    return new Brickwork(rows.with(this.rowAt(y), row), cell, laid, remaining, heals);
  }

  private rowOf(brick: Brick): readonly Brick[] {
    return itemAt(this.rows, this.rowAt(brick.y));
  }

  private rowAt(y: number): number {
    return Math.floor((y - COURT.y) / this.cell.height);
  }
}

// How many of a row's bricks end more than `range` to the left of `x`. No brick swings past another.
function countLeftOf(row: readonly Brick[], x: number, range: number, clock: number): number {
  let low = 0;
  for (let high = row.length; low < high;) {
    const middle = (low + high) >> 1;
    const brick = row[middle];
    if (brick && x - brick.leftAt(clock) > brick.width + range) low = middle + 1;
    else high = middle;
  }
  return low;
}
