import type { Size } from '../../engine/geometry';
import type { Level } from '../../engine/level';
import type { Drop, Swing } from './brick';
import { Brickwork } from './brickwork';
import { cellSize } from './court';
import type { GridSquare } from './grid';
import { EMPTY, MOVING, SIGNS } from './signs';

/** How many squares wide a level may be. */
export const COLUMN_RANGE = [5, 24] as const;

/** How many squares deep a level may be. */
export const MOST_ROWS = 24;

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

/** A level's bricks, as they stand at its start. */
export function layBricks(level: BreakoutLevel): Brickwork {
  const cell = cellOf(level);
  const rows = level.rows.map((line, row) => {
    const drops = level.drops.filter((drop) => drop.row === row);
    return [...line].map((sign, column) => {
      const spec = SIGNS.get(sign) ?? null;
      const drop = drops.find((each) => each.column === column)?.drop;
      return spec && drop ? { ...spec, drop } : spec;
    });
  });
  const swings = level.rows.map((line, row) => swingIn(line, row, cell.width));
  return Brickwork.of(rows, swings, cell);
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
