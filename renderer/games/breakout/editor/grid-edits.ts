import type { Point } from '../../../../shared/engine/geometry';
import type { Drop } from '../../../../shared/games/breakout/brick';
import { COURT } from '../../../../shared/games/breakout/court';
import { cellOf, columnsOf } from '../../../../shared/games/breakout/level';
import type { BreakoutLevel } from '../../../../shared/games/breakout/level';
import type { GridSquare } from '../../../../shared/games/breakout/grid';
import { EMPTY } from '../../../../shared/games/breakout/signs';

/** All that is on one square. */
export interface Tile extends GridSquare {
  readonly sign: string;
  readonly drop: Drop | null;
}

/** A block of squares, by its first and last column and row. */
export interface Block {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The square that a point is on, or would be if the grid went on. */
export function squareAt(level: BreakoutLevel, { x, y }: Point): GridSquare {
  const { width, height } = cellOf(level);
  return { column: Math.floor((x - COURT.x) / width), row: Math.floor((y - COURT.y) / height) };
}

/** What is on a square; null off the grid. */
export function tileAt({ rows, drops }: BreakoutLevel, { column, row }: GridSquare): Tile | null {
  const sign = rows[row]?.[column];
  const drop = drops.find((each) => each.column === column && each.row === row)?.drop ?? null;
  return sign === undefined ? null : { column, row, sign, drop };
}

/** A level with tiles laid on it in order, less those off the grid. The same level if none changes it. */
export function lay(level: BreakoutLevel, tiles: readonly Tile[]): BreakoutLevel {
  const grid = level.rows.map((_, row) =>
    tilesIn(level, { ...wholeOf(level), top: row, bottom: row }),
  );
  for (const tile of tiles) {
    const row = grid[tile.row];
    if (row?.[tile.column]) row[tile.column] = tile;
  }
  const rows = grid.map((row) => row.map(({ sign }) => sign).join(''));
  const drops = grid
    .flat()
    .flatMap(({ column, row, sign, drop }) =>
      drop && sign !== EMPTY ? { column, row, drop } : [],
    );
  const isSame =
    rows.every((signs, row) => signs === level.rows[row]) &&
    drops.length === level.drops.length &&
    drops.every((each) => tileAt(level, each)?.drop === each.drop);
  return isSame ? level : { ...level, rows, drops };
}

/** The whole grid. */
export function wholeOf(level: BreakoutLevel): Block {
  return { left: 0, top: 0, right: columnsOf(level) - 1, bottom: level.rows.length - 1 };
}

/** The part of the grid between two corners; null if there is none. */
export function blockBetween(
  level: BreakoutLevel,
  one: GridSquare,
  other: GridSquare,
): Block | null {
  const whole = wholeOf(level);
  const block = {
    left: Math.max(0, Math.min(one.column, other.column)),
    top: Math.max(0, Math.min(one.row, other.row)),
    right: Math.min(whole.right, Math.max(one.column, other.column)),
    bottom: Math.min(whole.bottom, Math.max(one.row, other.row)),
  };
  return block.left <= block.right && block.top <= block.bottom ? block : null;
}

/** What is in a block, row by row. */
export function tilesIn(level: BreakoutLevel, { left, top, right, bottom }: Block): Tile[] {
  const tiles: Tile[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const tile = tileAt(level, { column, row });
      if (tile) tiles.push(tile);
    }
  }
  return tiles;
}

/** A square with nothing on it. */
export function emptied({ column, row }: GridSquare): Tile {
  return { column, row, sign: EMPTY, drop: null };
}

/** The squares on the straight way between two, both included. */
export function lineBetween(from: GridSquare, to: GridSquare): GridSquare[] {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: from.column + Math.round((across * step) / (steps || 1)),
    row: from.row + Math.round((down * step) / (steps || 1)),
  }));
}

/** The squares that have a square's sign and are joined to it, side to side. */
export function regionAround({ rows }: BreakoutLevel, start: GridSquare): GridSquare[] {
  const sign = rows[start.row]?.[start.column];
  const region = new Map<string, GridSquare>();
  function spread(column: number, row: number): void {
    if (rows[row]?.[column] !== sign || region.has(`${column} ${row}`)) return;
    region.set(`${column} ${row}`, { column, row });
    spread(column - 1, row);
    spread(column + 1, row);
    spread(column, row - 1);
    spread(column, row + 1);
  }
  if (sign !== undefined) spread(start.column, start.row);
  return [...region.values()];
}

/** A block turned over, left to right or top to bottom. */
export function flip(level: BreakoutLevel, block: Block, axis: 'column' | 'row'): BreakoutLevel {
  const sum = axis === 'column' ? block.left + block.right : block.top + block.bottom;
  return lay(
    level,
    tilesIn(level, block).map((tile) => ({ ...tile, [axis]: sum - tile[axis] })),
  );
}

/** A level on a grid of another size. Its bricks stay in the middle, and under the ceiling. */
export function resize(level: BreakoutLevel, columns: number, rows: number): BreakoutLevel {
  if (columns === columnsOf(level) && rows === level.rows.length) return level;
  // Halving each width apart makes widening by one column at a time add to each side in turn.
  const shift = Math.floor(columns / 2) - Math.floor(columnsOf(level) / 2);
  const blank = { ...level, rows: Array<string>(rows).fill(EMPTY.repeat(columns)), drops: [] };
  return lay(
    blank,
    tilesIn(level, wholeOf(level)).map((tile) => ({ ...tile, column: tile.column + shift })),
  );
}
