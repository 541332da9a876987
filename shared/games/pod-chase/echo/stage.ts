import type { LoopStage } from '../../../engine/echo/loop-rules';
import { itemAt } from '../../../engine/item-at';
import { COLUMNS, ROWS, type BoardSquare } from '../square';
import { PLAIN_POD, squaresOf, WALL, type EchoLevel, type PodTraits, type Tile } from './level';

export type { PodKind, Tile } from './level';

// A draft may have no start yet, and must still be drawn.
const MIDDLE: BoardSquare = { x: 7, y: 4 };

/** A pod of an echo stage. */
export interface EchoPod extends BoardSquare, PodTraits {
  /** Its place in the stage's list. */
  readonly id: number;
}

/** Something to push. A stone is a crate that stays where the last loop left it. */
export interface Crate extends BoardSquare {
  /** Its place in the stage's list. */
  readonly id: number;
  readonly kind: 'crate' | 'stone';
}

/** A level laid out on the board, ready to play. */
export interface PodStage extends LoopStage {
  /** The levels of its mode or its round, and which of them it is, from 1. */
  readonly levels: readonly EchoLevel[];
  readonly number: number;
  /** The whole board, row by row from the bottom. */
  readonly tiles: readonly Tile[];
  readonly start: BoardSquare;
  readonly pods: readonly EchoPod[];
  readonly crates: readonly Crate[];
  readonly solid: boolean;
  readonly nets: boolean;
}

/** A square's place in `tiles`. */
export function indexOf({ x, y }: BoardSquare): number {
  return y * COLUMNS + x;
}

/** The tile on a square. Beyond the board there is wall. */
export function tileAt({ tiles }: PodStage, square: BoardSquare): Tile {
  return square.x < 0 || square.x >= COLUMNS ? WALL : (tiles[indexOf(square)] ?? WALL);
}

/** The level that a stage was laid out from. */
export function levelOf({ levels, number }: PodStage): EchoLevel {
  return itemAt(levels, number - 1);
}

/** One of some levels as a stage, which has no solution. The first has the number 1. */
export function stageOf(levels: readonly EchoLevel[], number = 1): PodStage {
  const level = itemAt(levels, number - 1);
  const { name, lesson, hint, par, solid, nets } = level;
  const squares = squaresOf(level);
  const tiles = Array<Tile>(COLUMNS * ROWS).fill(WALL);
  for (const square of squares) tiles[indexOf(square)] = square.tile;
  const start = squares.find(({ holds }) => holds === 'start') ?? MIDDLE;
  return {
    ...{ levels, number, name, hint, par, solid, nets, tiles },
    ...(lesson && { lesson }),
    ticks: level.turns,
    solution: [],
    start: { x: start.x, y: start.y },
    pods: squares
      .filter(({ holds }) => holds === 'pod')
      .map(({ x, y }, id) => ({ id, x, y, ...(level.pods[id] ?? PLAIN_POD) })),
    crates: squares
      .filter(({ holds }) => holds === 'crate' || holds === 'stone')
      .map(({ x, y, holds }, id) => ({ id, x, y, kind: holds === 'stone' ? 'stone' : 'crate' })),
  };
}
