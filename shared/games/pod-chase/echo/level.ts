import type { Level } from '../../../engine/level';
import type { Direction } from '../pod';
import { COLUMNS, ROWS, type BoardSquare } from '../square';

/** What a square is made of. Plates, gates and shutters of one `circuit` work together. */
export type Tile =
  | { readonly type: 'wall' | 'floor' | 'rift' | 'fog' | 'ice' | 'hourglass' }
  | { readonly type: 'plate' | 'gate' | 'shutter'; readonly circuit: number };

/** How a pod is caught: as ever, with all its twins, by two selves, by a pass, or in its order. */
export const POD_KINDS = ['plain', 'twin', 'heavy', 'shy', 'numbered'] as const;

/** One of the {@link POD_KINDS}. */
export type PodKind = (typeof POD_KINDS)[number];

/** All that there is to say of a pod but where it is. */
export interface PodTraits {
  readonly kind: PodKind;
  /** Null for one at rest. */
  readonly direction: Direction | null;
  /** A numbered pod's number, and otherwise 0. */
  readonly order: number;
}

/** A pod of which a level says nothing more. */
export const PLAIN_POD: PodTraits = { kind: 'plain', direction: null, order: 0 };

/** An Echo level of Pod Chase, as a file holds it. The built-in stages are made of these too. */
export interface EchoLevel extends Level {
  /** How long a loop lasts. */
  readonly turns: number;
  /** Whether selves are in each other's way, and can push crates. */
  readonly solid: boolean;
  /** Whether two selves in a row or column catch the pods between them. */
  readonly nets: boolean;
  /** The fewest selves that win it, as its author declares. */
  readonly par: number | null;
  /** A sentence that is shown from the start. It may be empty. */
  readonly lesson: string;
  /** A sentence that is shown on request. It may be empty. */
  readonly hint: string;
  /** Rows of {@link SIGNS} from the top. They are centred on the board, amid walls. */
  readonly rows: readonly string[];
  /** One for each pod of the rows, in reading order. */
  readonly pods: readonly PodTraits[];
}

/** Whether a level of any game is an Echo level. */
export function isEchoLevel(level: Level): level is EchoLevel {
  return 'solid' in level && 'rows' in level;
}

/** What a sign of a level's rows stands for: a tile, and maybe something on it. */
export interface Meaning {
  readonly tile: Tile;
  readonly holds?: 'start' | 'pod' | 'crate' | 'stone';
}

/** What lies around a level's rows. */
export const WALL: Tile = { type: 'wall' };

const FLOOR: Tile = { type: 'floor' };
const RIFT: Tile = { type: 'rift' };
const PLATE_A: Tile = { type: 'plate', circuit: 0 };
const PLATE_B: Tile = { type: 'plate', circuit: 1 };

/** Every sign that a level's rows may have. */
export const SIGNS: ReadonlyMap<string, Meaning> = new Map<string, Meaning>([
  ['#', { tile: WALL }],
  ['.', { tile: FLOOR }],
  ['S', { tile: FLOOR, holds: 'start' }],
  ['*', { tile: FLOOR, holds: 'pod' }],
  ['o', { tile: FLOOR, holds: 'crate' }],
  ['O', { tile: FLOOR, holds: 'stone' }],
  [':', { tile: RIFT }],
  ['+', { tile: RIFT, holds: 'pod' }],
  ['%', { tile: { type: 'fog' } }],
  ['~', { tile: { type: 'ice' } }],
  ['h', { tile: { type: 'hourglass' } }],
  ['a', { tile: PLATE_A }],
  ['b', { tile: PLATE_B }],
  ['1', { tile: PLATE_A, holds: 'crate' }],
  ['2', { tile: PLATE_B, holds: 'crate' }],
  ['A', { tile: { type: 'gate', circuit: 0 } }],
  ['B', { tile: { type: 'gate', circuit: 1 } }],
  ['X', { tile: { type: 'shutter', circuit: 0 } }],
  ['Y', { tile: { type: 'shutter', circuit: 1 } }],
]);

/** A sign of a level's rows, at its place on the board. */
export interface LevelSquare extends BoardSquare, Meaning {
  readonly sign: string;
}

/** The squares of some rows, in reading order. */
export function squaresOf({ rows }: Pick<EchoLevel, 'rows'>): LevelSquare[] {
  const left = Math.floor((COLUMNS - (rows[0]?.length ?? 0)) / 2);
  const top = Math.floor((ROWS + rows.length) / 2) - 1;
  // Every built-in stage is laid out at launch, where `flatMap` would take several times as long.
  const squares: LevelSquare[] = [];
  rows.forEach((row, down) => {
    let x = left;
    for (const sign of row) {
      const { tile, holds } = SIGNS.get(sign) ?? { tile: WALL };
      squares.push({ sign, x: x++, y: top - down, tile, holds });
    }
  });
  return squares;
}

/** The traits of each pod of some rows, given those of the first few. The rest are plain. */
export function podsFor(
  rows: readonly string[],
  given: readonly Partial<PodTraits>[] = [],
): PodTraits[] {
  return [...rows.join('')]
    .filter((sign) => SIGNS.get(sign)?.holds === 'pod')
    .map((_, index) => ({ ...PLAIN_POD, ...given[index] }));
}

/** A level with another sign on one of its squares. A pod that is put there has some traits. */
export function withSign(
  level: EchoLevel,
  at: BoardSquare,
  sign: string,
  traits = PLAIN_POD,
): EchoLevel {
  const kept = level.pods.values();
  const squares = squaresOf(level).map((square) => {
    const pod = square.holds === 'pod' ? kept.next().value : undefined;
    if (square.x !== at.x || square.y !== at.y) return { sign: square.sign, pod };
    return { sign, pod: SIGNS.get(sign)?.holds === 'pod' ? traits : undefined };
  });
  const signs = squares.map((square) => square.sign).join('');
  return {
    ...level,
    rows: level.rows.map(({ length }, down) => signs.slice(down * length, (down + 1) * length)),
    pods: squares.flatMap(({ pod }) => pod ?? []),
  };
}

/** Some rows without the outer rows and columns that are all wall. */
export function trimmed(rows: readonly string[]): string[] {
  const isUsed = (row: string): boolean => /[^#]/.test(row);
  const used = rows.filter(isUsed);
  const left = Math.min(...used.map((row) => row.search(/[^#]/)));
  const right = Math.max(...used.map((row) => row.search(/#*$/)));
  return rows
    .slice(rows.findIndex(isUsed), rows.findLastIndex(isUsed) + 1)
    .map((row) => row.slice(left, right));
}
