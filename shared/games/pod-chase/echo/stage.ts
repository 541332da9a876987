import type { LoopStage } from '../../../engine/echo/loop-rules';
import { turns } from '../../../engine/echo/script';
import { itemAt } from '../../../engine/item-at';
import type { Direction } from '../pod';
import { COLUMNS, ROWS, type BoardSquare } from '../square';

/** What a square is made of. Plates, gates and shutters of one `circuit` work together. */
export type Tile =
  | { readonly type: 'wall' | 'floor' | 'rift' | 'fog' | 'ice' | 'hourglass' }
  | { readonly type: 'plate' | 'gate' | 'shutter'; readonly circuit: number };

/** How a pod is caught: as ever, with all its twins, by two selves, by a pass, or in its order. */
export type PodKind = 'plain' | 'twin' | 'heavy' | 'shy' | 'numbered';

/** A pod of an echo stage. */
export interface EchoPod extends BoardSquare {
  /** Its place in the stage's list. */
  readonly id: number;
  /** Null for one at rest. */
  readonly direction: Direction | null;
  readonly kind: PodKind;
  /** A numbered pod's number, and otherwise 0. */
  readonly order: number;
}

/** A stage of Pod Chase's echo mode. */
export interface PodStage extends LoopStage {
  /** The whole board, row by row from the bottom. */
  readonly tiles: readonly Tile[];
  readonly start: BoardSquare;
  readonly pods: readonly EchoPod[];
  /** Whether two selves in a row or column catch the pods between them. */
  readonly nets: boolean;
}

/** A stage as it is written down. */
export interface StagePlan extends Omit<LoopStage, 'solution'> {
  /** Rows from the top, in the signs of `TILES`. The map is centred on the board, amid walls. */
  readonly map: readonly string[];
  /** For each `*` and `+` of the map, in reading order. Those left out are plain and at rest. */
  readonly pods?: readonly Partial<Pick<EchoPod, 'direction' | 'kind' | 'order'>>[];
  readonly nets?: boolean;
  /** Each self's moves. */
  readonly solution: readonly string[];
}

const WALL: Tile = { type: 'wall' };

// `S` is the start, `*` a pod over floor, and `+` a pod over a rift.
const TILES: Readonly<Record<string, Tile>> = {
  '#': WALL,
  '.': { type: 'floor' },
  S: { type: 'floor' },
  '*': { type: 'floor' },
  ':': { type: 'rift' },
  '+': { type: 'rift' },
  '%': { type: 'fog' },
  '~': { type: 'ice' },
  h: { type: 'hourglass' },
  a: { type: 'plate', circuit: 0 },
  b: { type: 'plate', circuit: 1 },
  A: { type: 'gate', circuit: 0 },
  B: { type: 'gate', circuit: 1 },
  X: { type: 'shutter', circuit: 0 },
  Y: { type: 'shutter', circuit: 1 },
};

/** A square's place in `tiles`. */
export function indexOf({ x, y }: BoardSquare): number {
  return y * COLUMNS + x;
}

/** The tile on a square. Beyond the board there is wall. */
export function tileAt({ tiles }: PodStage, square: BoardSquare): Tile {
  return square.x < 0 || square.x >= COLUMNS ? WALL : (tiles[indexOf(square)] ?? WALL);
}

/** The stage that a plan describes. */
export function buildStage({ map, pods = [], nets = false, ...plan }: StagePlan): PodStage {
  const left = Math.floor((COLUMNS - itemAt(map, 0).length) / 2);
  const top = Math.floor((ROWS + map.length) / 2) - 1;
  const signs = map.flatMap((row, down) =>
    Array.from(row, (sign, along) => ({ sign, x: left + along, y: top - down })),
  );
  const squaresOf = (wanted: string): BoardSquare[] =>
    signs.filter(({ sign }) => wanted.includes(sign)).map(({ x, y }) => ({ x, y }));

  const tiles = Array<Tile>(COLUMNS * ROWS).fill(WALL);
  for (const square of signs) tiles[indexOf(square)] = TILES[square.sign] ?? WALL;
  return {
    ...plan,
    tiles,
    nets,
    start: itemAt(squaresOf('S'), 0),
    pods: squaresOf('*+').map((square, id) => ({
      ...{ id, ...square, direction: null, kind: 'plain', order: 0 },
      ...pods[id],
    })),
    solution: plan.solution.map(turns),
  };
}
