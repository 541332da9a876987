import type { Rect } from '../../engine/geometry';
import { problemAt, type Problem } from '../../engine/level';
import { msg, t } from '../../text/translate';
import { BRICK_KINDS, type BrickKind } from './brick';
import { cellOf, COLUMN_RANGE, columnsOf, MOST_ROWS, swingIn, type BreakoutLevel } from './level';
import { around, boxOf, type GridSquare } from './grid';
import { EMPTY, SIGNS } from './signs';

/** What a level with no breakable brick is told. */
export const NOTHING_TO_BREAK = msg('There is nothing to break.');

interface PlacedBrick extends GridSquare {
  readonly kind: BrickKind;
}

/** Any grid can be played, since the player may move on from it. */
export function errorsOf(level: BreakoutLevel): Problem[] {
  const [columns, [fewest, most]] = [columnsOf(level), COLUMN_RANGE];
  const isRow = (signs: string): boolean =>
    signs.length === columns && [...signs].every((sign) => sign === EMPTY || SIGNS.has(sign));
  const fits = columns >= fewest && columns <= most && level.rows.length <= MOST_ROWS;
  if (fits && level.rows.every(isRow)) return [];
  const message = t('The grid must be up to {rows} equal rows of {fewest} to {most} known signs.', {
    rows: MOST_ROWS,
    fewest,
    most,
  });
  return [{ message, places: [] }];
}

/** Nothing to break, bricks that no ball can reach, and parts that cannot do their job. */
export function warningsOf(level: BreakoutLevel): Problem[] {
  if (!hasBrickToBreak(level)) return [{ message: t(NOTHING_TO_BREAK), places: [] }];
  const bricks = bricksOf(level);
  const cell = cellOf(level);
  const placesOf = (some: readonly GridSquare[]): Rect[] => some.map((each) => boxOf(each, cell));
  const ofKind = (wanted: BrickKind): PlacedBrick[] => bricks.filter(({ kind }) => kind === wanted);
  const stuck = ofKind('moving').filter(({ row }) => !swingIn(level.rows[row] ?? '', row, 1));
  const keyless = ofKind('key').length === 0 ? ofKind('gate') : [];
  return [
    ...problemAt(
      placesOf(sealedIn(level, bricks)),
      t('No ball can reach a brick that is sealed in.'),
    ),
    ...problemAt(placesOf(keyless), t('With no key, a gate never opens.')),
    ...problemAt(placesOf(stuck), t('The moving bricks of a row have no room to swing.')),
  ];
}

/** Whether a level is more than a picture. */
export function hasBrickToBreak(level: BreakoutLevel): boolean {
  return bricksOf(level).some(mustBreak);
}

function bricksOf({ rows }: BreakoutLevel): PlacedBrick[] {
  return rows.flatMap((signs, row) =>
    [...signs].flatMap((sign, column) => {
      const kind = SIGNS.get(sign)?.kind;
      return kind ? [{ column, row, kind }] : [];
    }),
  );
}

function mustBreak({ kind }: PlacedBrick): boolean {
  return BRICK_KINDS[kind].hits !== Infinity;
}

/**
 * Floods the grid from below, through all that can be broken, and gives the bricks that are left.
 * Blasts reach round corners, the last key opens the gates, and a fireball in a brick melts the ice.
 */
function sealedIn(level: BreakoutLevel, bricks: readonly PlacedBrick[]): PlacedBrick[] {
  const [columns, rows] = [columnsOf(level), level.rows.length];
  const indexOf = ({ column, row }: GridSquare): number => row * columns + column;
  const standing = new Map(bricks.map((brick) => [indexOf(brick), brick]));
  const keys = bricks.filter(({ kind }) => kind === 'key');
  const fireballs = level.drops.filter(({ drop }) => drop === 'fireball');
  const isGone = (square: GridSquare): boolean => !standing.has(indexOf(square));
  const gives = (brick: PlacedBrick, fromBelow: boolean): boolean => {
    if (brick.kind === 'gate') return keys.length > 0 && keys.every(isGone);
    if ('melts' in BRICK_KINDS[brick.kind]) return fireballs.some(isGone);
    return mustBreak(brick) && !(brick.kind === 'shielded' && fromBelow);
  };
  const isOnGrid = ({ column, row }: GridSquare): boolean =>
    column >= 0 && column < columns && row >= 0 && row <= rows;

  function smash(brick: PlacedBrick): void {
    standing.delete(indexOf(brick));
    if (brick.kind !== 'explosive') return;
    for (const square of around(brick).filter(isOnGrid)) {
      const caught = standing.get(indexOf(square));
      if (caught && mustBreak(caught)) smash(caught);
    }
  }

  function flood(square: GridSquare, fromBelow: boolean, seen: Set<number>): void {
    if (!isOnGrid(square) || seen.has(indexOf(square))) return;
    const brick = standing.get(indexOf(square));
    if (brick && !gives(brick, fromBelow)) return;
    if (brick) smash(brick);
    seen.add(indexOf(square));
    for (const next of around(square)) {
      const isBeside = next.column === square.column || next.row === square.row;
      if (isBeside) flood(next, next.row < square.row, seen);
    }
  }

  // What one flood breaks may open a way that it had already passed.
  for (let before = Infinity; standing.size < before;) {
    before = standing.size;
    flood({ column: 0, row: rows }, false, new Set());
  }
  return [...standing.values()].filter(mustBreak);
}
