import { itemAt } from '../../../../engine/item-at';
import { COLUMNS, HEADINGS, STRIDES, type BoardSquare } from '../../square';
import type { Tile } from '../level';
import { indexOf, type PodStage } from '../stage';

/** Stands for a square that no self can ever be on. */
export const NOWHERE = -1;

/** A move is an index into `HEADINGS`, or this. */
export const WAIT = HEADINGS.length;

/** How many moves there are. */
export const MOVES = WAIT + 1;

const UNREACHABLE = 255;

// "Power" has a bit for each circuit. These have a bit for each power under which a tile is closed.
const GATE_CLOSED = [0b0101, 0b0011];
const SHUTTER_CLOSED = [0b1010, 0b1100];

/** The squares of a stage that can be stood on, numbered as cells, with tables of their ground. */
export class Grid {
  /** Each cell's square. */
  readonly squares: BoardSquare[] = [];
  readonly tiles: Tile[] = [];
  readonly start: number;
  /** At `cell * MOVES + move`, the cell that a move leads to. */
  readonly next: Int16Array;
  /** The power that each cell gives while something is on it. */
  readonly plates: Uint8Array;
  /** For each cell, a bit for each power under which it is closed. */
  readonly closed: Uint8Array;
  private readonly cells: number[];
  private readonly distances: Uint8Array[] = [];

  constructor(stage: PodStage) {
    const wired = stage.tiles.reduce((power, tile) => power | powerOf(tile), 0);
    this.cells = stage.tiles.map((tile, index) => {
      const neverOpens = tile.type === 'gate' && ((wired >> tile.circuit) & 1) === 0;
      if (tile.type === 'wall' || tile.type === 'rift' || neverOpens) return NOWHERE;
      this.squares.push({ x: index % COLUMNS, y: Math.floor(index / COLUMNS) });
      return this.tiles.push(tile) - 1;
    });
    this.start = this.cellOf(stage.start);
    this.plates = new Uint8Array(this.tiles.map(powerOf));
    this.closed = new Uint8Array(this.tiles.map(closingOf));
    this.next = new Int16Array(this.squares.length * MOVES);
    this.squares.forEach(({ x, y }, cell) => {
      HEADINGS.forEach((heading, move) => {
        const stride = STRIDES[heading];
        this.next[cell * MOVES + move] = this.cellOf({ x: x + stride.x, y: y + stride.y });
      });
      this.next[cell * MOVES + WAIT] = cell;
    });
  }

  /** A square's cell, or `NOWHERE`. */
  cellOf(square: BoardSquare): number {
    return square.x < 0 || square.x >= COLUMNS ? NOWHERE : (this.cells[indexOf(square)] ?? NOWHERE);
  }

  /** Whether any cell is of a type. */
  has(type: Tile['type']): boolean {
    return this.tiles.some((tile) => tile.type === type);
  }

  /** The move from one cell to the same cell or to a neighbour. */
  moveBetween(from: number, to: number): number {
    return this.next.indexOf(to, from * MOVES) - from * MOVES;
  }

  /** How many steps each cell is from a square, if nothing but walls were in the way. */
  stepsTo(square: BoardSquare): Uint8Array {
    return (this.distances[indexOf(square)] ??= this.spreadFrom(this.cellOf(square)));
  }

  private spreadFrom(goal: number): Uint8Array {
    const steps = new Uint8Array(this.squares.length).fill(UNREACHABLE);
    if (goal === NOWHERE) return steps;
    steps[goal] = 0;
    const reached = [goal];
    for (const cell of reached) {
      for (let move = 0; move < WAIT; move++) {
        const neighbour = itemAt(this.next, cell * MOVES + move);
        if (neighbour === NOWHERE || steps[neighbour] !== UNREACHABLE) continue;
        steps[neighbour] = itemAt(steps, cell) + 1;
        reached.push(neighbour);
      }
    }
    return steps;
  }
}

function powerOf(tile: Tile): number {
  return tile.type === 'plate' ? 1 << tile.circuit : 0;
}

function closingOf(tile: Tile): number {
  if (tile.type === 'gate') return itemAt(GATE_CLOSED, tile.circuit);
  return tile.type === 'shutter' ? itemAt(SHUTTER_CLOSED, tile.circuit) : 0;
}
