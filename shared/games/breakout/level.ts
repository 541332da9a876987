import type { Rect, Size } from '../../engine/geometry';
import type { Level } from '../../engine/level';
import { Brick, type Drop, type Swing } from './brick';
import { Brickwork } from './brickwork';
import { cellSize, COURT } from './court';
import { EMPTY, MOVING, SIGNS } from './signs';

/** How many squares wide a level may be. */
export const COLUMN_RANGE = [5, 24] as const;

/** How many squares deep a level may be. */
export const MOST_ROWS = 24;

/** One square of a level's grid, counted from 0 at the top left. */
export interface GridSquare {
  readonly column: number;
  readonly row: number;
}

/** What the brick on a square drops when it breaks. */
export interface BrickDrop extends GridSquare {
  readonly drop: Drop;
}

/** One wall of bricks to clear. */
export interface BreakoutLevel extends Level {
  /** From the ceiling down, all of one length, with one of `SIGNS` or `EMPTY` for each square. */
  readonly rows: readonly string[];
  readonly drops: readonly BrickDrop[];
}

/** A built-in level, from a picture of its grid. */
export function level(name: string, grid: string): BreakoutLevel {
  return { name, author: '', rows: grid.trim().split(/\s+/), drops: [] };
}

/** How many squares wide a level is. */
export function columnsOf({ rows }: BreakoutLevel): number {
  return rows[0]?.length ?? 0;
}

/** The size of a level's squares, and of its bricks. */
export function cellOf(level: BreakoutLevel): Size {
  return cellSize(columnsOf(level), level.rows.length);
}

/** Where a square lies on the field, in a grid with squares of a size. */
export function boxOf({ column, row }: GridSquare, { width, height }: Size): Rect {
  return { x: COURT.x + column * width, y: COURT.y + row * height, width, height };
}

/** The eight squares that touch one, whether or not they are on the grid. */
export function around({ column, row }: GridSquare): GridSquare[] {
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((across) => ({ column: column + across, row: row + down })))
    .filter((square) => square.column !== column || square.row !== row);
}

/** A level's bricks, as they stand at its start. */
export function layBricks(level: BreakoutLevel): Brickwork {
  const cell = cellOf(level);
  const rows = level.rows.map((line, row) => {
    const drops = level.drops.filter((drop) => drop.row === row);
    const swing = swingIn(line, row, cell.width);
    return [...line].flatMap((sign, column) => {
      const spec = SIGNS.get(sign);
      if (!spec) return [];
      return new Brick(boxOf({ column, row }, cell), {
        kind: spec.kind,
        tint: spec.tint,
        damage: spec.damage,
        swing: sign === MOVING ? swing : null,
        drop: drops.find((drop) => drop.column === column)?.drop ?? null,
      });
    });
  });
  return Brickwork.of(rows, cell);
}

/**
 * How the moving bricks of a row swing: as one, as far as the first wall or fixed brick lets any of
 * them. Null if the row has none, or leaves them no room.
 */
export function swingIn(line: string, row: number, cellWidth: number): Swing | null {
  const fixed = new RegExp(`[^${EMPTY}${MOVING}]`);
  const stretches = line.split(fixed).filter((stretch) => stretch.includes(MOVING));
  if (stretches.length === 0) return null;
  const left = Math.min(...stretches.map((stretch) => stretch.indexOf(MOVING)));
  const right = Math.min(...stretches.map((each) => each.length - 1 - each.lastIndexOf(MOVING)));
  if (left + right === 0) return null;
  const direction = row % 2 === 0 ? 1 : -1;
  return {
    middle: ((right - left) * cellWidth) / 2,
    reach: (direction * (right + left) * cellWidth) / 2,
  };
}
