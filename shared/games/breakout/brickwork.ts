import type { Size } from '../../engine/geometry';
import { itemAt } from '../../engine/item-at';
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
    /** How many are still to be broken. */
    readonly remaining: number,
  ) {}

  /** From the bricks of each row of the grid, top row first. */
  static of(rows: readonly (readonly Brick[])[], cell: Size): Brickwork {
    return new Brickwork(rows, cell, rows.flat().filter((brick) => brick.breakable).length);
  }

  /** The bricks that pass a test, or all of them, in reading order. */
  list(wanted: (brick: Brick) => boolean = () => true): Brick[] {
    const found = [];
    for (const row of this.rows) for (const brick of row) if (wanted(brick)) found.push(brick);
    return found;
  }

  /** The first brick that a circle would meet within `reach` units, at a time in the level. */
  meet(circle: MovingCircle, reach: number, clock: number): BrickContact | null {
    const range = reach + circle.radius;
    const lastRow = Math.min(this.rows.length - 1, this.rowAt(circle.y + range));
    let first: BrickContact | null = null;
    for (let row = Math.max(0, this.rowAt(circle.y - range)); row <= lastRow; row++) {
      for (const brick of itemAt(this.rows, row)) {
        const fromLeft = circle.x - brick.leftAt(clock);
        if (fromLeft < -range || fromLeft > brick.width + range) continue;
        const contact = sweep(circle, reach, brick.boxAt(clock));
        if (contact && (!first || contact.distance < first.distance)) {
          first = { distance: contact.distance, normal: contact.normal, brick };
        }
      }
    }
    return first;
  }

  /** Without one of its bricks. */
  without(brick: Brick): Brickwork {
    const row = this.rowOf(brick).filter((other) => other !== brick);
    const remaining = this.remaining - Number(brick.breakable);
    return new Brickwork(this.rows.with(this.rowAt(brick.y), row), this.cell, remaining);
  }

  /** With one breakable brick changed into another. */
  replace(brick: Brick, changed: Brick): Brickwork {
    const row = this.rowOf(brick).map((other) => (other === brick ? changed : other));
    return new Brickwork(this.rows.with(this.rowAt(brick.y), row), this.cell, this.remaining);
  }

  private rowOf(brick: Brick): readonly Brick[] {
    return itemAt(this.rows, this.rowAt(brick.y));
  }

  private rowAt(y: number): number {
    return Math.floor((y - COURT.y) / this.cell.height);
  }
}
