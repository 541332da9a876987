import { itemAt } from '../../../../../shared/engine/item-at';
import {
  SIGNS,
  squaresOf,
  type EchoLevel,
  type Meaning,
  type PodTraits,
} from '../../../../../shared/games/pod-chase/echo/level';
import { COLUMNS, ROWS, type BoardSquare } from '../../../../../shared/games/pod-chase/square';

/** One square of the board: its sign, and the traits of its pod if it has one. */
export interface Cell {
  readonly sign: string;
  readonly pod?: PodTraits;
}

/** What can stand on a square. */
export type Piece = NonNullable<Meaning['holds']>;

/** Every square of the board, in reading order. Unlike a level's rows, it has room to grow in. */
export type Board = readonly Cell[];

/** The sign of a wall. */
export const WALL_SIGN = '#';

/** The sign of bare floor. */
export const FLOOR_SIGN = '.';

/** A square's place in a {@link Board}. */
export function indexOfSquare({ x, y }: BoardSquare): number {
  return (ROWS - 1 - y) * COLUMNS + x;
}

/** A level's squares, amid the walls that surround them. */
export function boardOf(level: EchoLevel): Board {
  const board = Array<Cell>(COLUMNS * ROWS).fill({ sign: WALL_SIGN });
  const pods = level.pods.values();
  for (const { sign, holds, ...square } of squaresOf(level)) {
    board[indexOfSquare(square)] = holds === 'pod' ? { sign, pod: pods.next().value } : { sign };
  }
  return board;
}

/** The rows and pods that put each square of a board where it is. */
export function layoutOf(board: Board): Pick<EchoLevel, 'rows' | 'pods'> {
  const signs = board.map(({ sign }) => sign).join('');
  const rows = Array.from({ length: ROWS }, (_, row) =>
    signs.slice(row * COLUMNS, (row + 1) * COLUMNS),
  );
  return { rows: withoutMargins(rows), pods: board.flatMap(({ pod }) => pod ?? []) };
}

/** What stands on a square, if anything does. */
export function pieceOn({ sign }: Cell): Piece | undefined {
  return SIGNS.get(sign)?.holds;
}

/** A square without what stands on it. */
export function withoutPiece({ sign }: Cell): Cell {
  return { sign: signFor(sign, undefined) ?? sign };
}

/** A square with a piece on it. Ground that cannot hold that piece becomes floor. */
export function withPiece({ sign }: Cell, piece: Piece, pod?: PodTraits): Cell {
  const held = signFor(sign, piece) ?? signFor(FLOOR_SIGN, piece) ?? sign;
  return pod ? { sign: held, pod } : { sign: held };
}

/** A square with other ground. What stood on it stays if that ground can hold it. */
export function withGround(cell: Cell, ground: string): Cell {
  const sign = signFor(ground, pieceOn(cell));
  return sign ? { ...cell, sign } : { sign: ground };
}

/** The square of a board. */
export function cellAt(board: Board, square: BoardSquare): Cell {
  return itemAt(board, indexOfSquare(square));
}

function signFor(ground: string, piece: Piece | undefined): string | undefined {
  const tile = SIGNS.get(ground)?.tile;
  return [...SIGNS].find(([, meaning]) => meaning.tile === tile && meaning.holds === piece)?.[0];
}

// Rows are centred on the board, so as much wall must go from one side as from the other.
function withoutMargins(rows: readonly string[]): string[] {
  const used = rows.flatMap((row, y) =>
    Array.from(row).flatMap((sign, x) => (sign === WALL_SIGN ? [] : { x, y })),
  );
  const across = Math.min((COLUMNS - 1) / 2, ...used.flatMap(({ x }) => [x, COLUMNS - 1 - x]));
  const down = Math.min((ROWS - 1) / 2, ...used.flatMap(({ y }) => [y, ROWS - 1 - y]));
  return rows.slice(down, ROWS - down).map((row) => row.slice(across, COLUMNS - across));
}
