import { itemAt } from '../../../engine/item-at';
import { TINTS, type Tint } from '../brick';
import { BEATS_PER_SECOND, FLOOR_ROW, GRID_COLUMNS, type Tile } from './grid';

/** What stands in a tile. A circuit is a set of beams, with the plates and bells that lift them. */
export type Fixture =
  | { readonly kind: 'empty' | 'steel' | 'prism' }
  | { readonly kind: 'glass'; readonly pane: number }
  | { readonly kind: 'beam' | 'plate' | 'bell'; readonly circuit: number }
  | { readonly kind: 'cradle'; readonly beat: number };

/** A fixture of one kind, with its place. */
export type Placed<Kind extends Fixture['kind']> = Tile & Fixture & { readonly kind: Kind };

/** Glass of one colour that touches side to side. It breaks as one. */
export interface Pane {
  readonly tint: Tint;
  readonly mends: boolean;
  readonly tiles: readonly Tile[];
}

/** A stretch of the floor between posts or walls, by its first and last columns. */
export interface Bay {
  readonly first: number;
  readonly last: number;
}

/** All that is fixed in a stage. */
export interface Layout {
  readonly rows: readonly (readonly Fixture[])[];
  readonly panes: readonly Pane[];
  readonly cradles: readonly Placed<'cradle'>[];
  readonly plates: readonly Placed<'plate'>[];
  readonly bays: readonly Bay[];
}

const BEAM_SIGNS = '-=';
const BELL_SIGNS = '!?';
const STEEL: Fixture = { kind: 'steel' };
const FIXTURE_BY_SIGN: Readonly<Record<string, Fixture>> = {
  '.': { kind: 'empty' },
  '#': STEEL,
  '*': { kind: 'prism' },
};

export const CIRCUITS = BEAM_SIGNS.length;

/**
 * Reads a map of ten lines, of which the last is the floor. A tint's initial is glass, and its
 * capital glass that mends. `#` is steel, `*` a prism, and a digit a ball that drops after so many
 * seconds. `-` and `=` are the beams of two circuits, or on the floor their plates; `!` and `?` are
 * their bells.
 */
export function readLayout(map: string): Layout {
  const lines = map.trim().split(/\s+/);
  if (lines.length !== FLOOR_ROW + 1 || lines.some(({ length }) => length !== GRID_COLUMNS)) {
    throw new Error(`An echo map is ${GRID_COLUMNS} by ${FLOOR_ROW + 1} signs, unlike:\n${map}`);
  }
  const panes: Pane[] = [];
  const glassAt = (tile: Tile): Fixture => {
    const known = panes.findIndex(({ tiles }) => includes(tiles, tile));
    return { kind: 'glass', pane: known >= 0 ? known : panes.push(readPane(lines, tile)) - 1 };
  };
  const rows = lines.map((line, row) =>
    [...line].map((sign, column) => readFixture(sign, row) ?? glassAt({ column, row })),
  );
  const bays = [...itemAt(lines, FLOOR_ROW).matchAll(/[^#]+/g)].map((stretch) => ({
    first: stretch.index,
    last: stretch.index + stretch[0].length - 1,
  }));
  return { rows, panes, bays, cradles: placed(rows, 'cradle'), plates: placed(rows, 'plate') };
}

/** What stands in a tile. The walls are steel, and so is the floor under steel. */
export function fixtureAt({ rows }: Layout, column: number, row: number): Fixture {
  if (row === FLOOR_ROW && rows[row - 1]?.[column]?.kind === 'steel') return STEEL;
  return rows[row]?.[column] ?? STEEL;
}

/** Every fixture of a kind. */
export function placed<Kind extends Fixture['kind']>(
  rows: Layout['rows'],
  kind: Kind,
): Placed<Kind>[] {
  return rows
    .flatMap((fixtures, row) =>
      fixtures.map((fixture, column) => fixture.kind === kind && { ...fixture, column, row }),
    )
    .filter((fixture): fixture is Placed<Kind> => fixture !== false);
}

function readFixture(sign: string, row: number): Fixture | undefined {
  if (/\d/.test(sign)) return { kind: 'cradle', beat: Number(sign) * BEATS_PER_SECOND };
  if (BELL_SIGNS.includes(sign)) return { kind: 'bell', circuit: BELL_SIGNS.indexOf(sign) };
  if (!BEAM_SIGNS.includes(sign)) return FIXTURE_BY_SIGN[sign];
  return { kind: row === FLOOR_ROW ? 'plate' : 'beam', circuit: BEAM_SIGNS.indexOf(sign) };
}

function readPane(lines: readonly string[], first: Tile): Pane {
  const sign = itemAt(itemAt(lines, first.row), first.column);
  const tint = TINTS.find((name) => name.startsWith(sign.toLowerCase()));
  if (!tint) throw new Error(`"${sign}" means nothing in an echo map.`);
  const tiles = [first];
  for (const { column, row } of tiles) {
    const beside = [-1, 1].flatMap((step) => [
      { column: column + step, row },
      { column, row: row + step },
    ]);
    tiles.push(
      ...beside.filter((it) => lines[it.row]?.[it.column] === sign && !includes(tiles, it)),
    );
  }
  return { tint, mends: sign !== sign.toLowerCase(), tiles };
}

function includes(tiles: readonly Tile[], { column, row }: Tile): boolean {
  return tiles.some((tile) => tile.column === column && tile.row === row);
}
