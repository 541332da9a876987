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
  const glass: Fixture[] = [];
  const glassAt = (tile: Tile): Fixture => {
    if (!glass[numberOf(tile)]) {
      const pane = readPane(lines, tile);
      const fixture = { kind: 'glass', pane: panes.push(pane) - 1 } as const;
      for (const each of pane.tiles) glass[numberOf(each)] = fixture;
    }
    return itemAt(glass, numberOf(tile));
  };
  const rows = lines.map((line, row) =>
    line
      .split('')
      .map(
        (sign, column) =>
          FIXTURE_BY_SIGN[sign] ?? readFixture(sign, row) ?? glassAt({ column, row }),
      ),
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
  const isOfKind = (fixture: Fixture): fixture is Fixture & { kind: Kind } => fixture.kind === kind;
  const found: Placed<Kind>[] = [];
  rows.forEach((fixtures, row) =>
    fixtures.forEach((fixture, column) => {
      if (isOfKind(fixture)) found.push({ ...fixture, column, row });
    }),
  );
  return found;
}

function readFixture(sign: string, row: number): Fixture | undefined {
  if (/\d/.test(sign)) return { kind: 'cradle', beat: Number(sign) * BEATS_PER_SECOND };
  if (BELL_SIGNS.includes(sign)) return { kind: 'bell', circuit: BELL_SIGNS.indexOf(sign) };
  if (!BEAM_SIGNS.includes(sign)) return undefined;
  return { kind: row === FLOOR_ROW ? 'plate' : 'beam', circuit: BEAM_SIGNS.indexOf(sign) };
}

function readPane(lines: readonly string[], first: Tile): Pane {
  const sign = itemAt(itemAt(lines, first.row), first.column);
  const tint = TINTS.find((name) => name.startsWith(sign.toLowerCase()));
  if (!tint) throw new Error(`"${sign}" means nothing in an echo map.`);
  const tiles = [first];
  const reached = new Set([numberOf(first)]);
  const reach = (column: number, row: number): void => {
    const tile = { column, row };
    if (lines[row]?.[column] !== sign || reached.has(numberOf(tile))) return;
    reached.add(numberOf(tile));
    tiles.push(tile);
  };
  for (const { column, row } of tiles) {
    reach(column - 1, row);
    reach(column, row - 1);
    reach(column + 1, row);
    reach(column, row + 1);
  }
  return { tint, mends: sign !== sign.toLowerCase(), tiles };
}

function numberOf({ column, row }: Tile): number {
  return row * GRID_COLUMNS + column;
}
