import type { Level, LevelFormat } from '../../engine/level';
import { readChildren, withAttributes, type LevelElement } from '../../engine/level-element';
import { quoted } from '../../text/wording';
import type { Drop } from './brick';
import { COLUMN_RANGE, level, MOST_ROWS, type BreakoutLevel, type BrickDrop } from './level';
import { errorsOf, warningsOf } from './level-checks';
import { ARCADE_LEVELS } from './levels/arcade';
import { CLASSIC_WALLS } from './levels/classic';
import { SAMPLE } from './levels/sample';
import { POWERS } from './power';
import { EMPTY, SIGNS } from './signs';
import type { BreakoutState } from './state';

/** All that a brick can be made to drop. */
export const DROPS: readonly Drop[] = ['any', ...POWERS];

/** A level is `<row>`s of signs. A row's `drops` say what its bricks drop: `3:laser 7:any`. */
export const BREAKOUT_LEVELS: LevelFormat<BreakoutLevel, BreakoutState> = {
  sample: SAMPLE,
  blank: level('New level', `${EMPTY.repeat(17)} `.repeat(14)),
  builtIn: [...ARCADE_LEVELS, ...CLASSIC_WALLS],
  read,
  write: (level) => ({
    row: level.rows.map((signs, row) => ({
      ...withAttributes({ drops: spellDrops(level, row) }),
      '#text': signs,
    })),
  }),
  errors: errorsOf,
  warnings: warningsOf,
  essence: (level) =>
    level.rows.map((signs, row) => [[...signs].map(withoutTint).join(''), spellDrops(level, row)]),
  isCleared: ({ won, passedBy }) => won && passedBy === 0,
};

function read(element: LevelElement, credits: Level): BreakoutLevel {
  const elements = readChildren(element, 'row', MOST_ROWS);
  const columns = elements[0]?.text.trim().length;
  if (columns === undefined) throw element.fault('There is no <row>.');
  const rows = elements.map((row, index) => readRow(row, `Row ${index + 1}`, columns));
  return { ...credits, rows, drops: elements.flatMap(readDrops) };
}

function readRow(element: LevelElement, name: string, columns: number): string {
  const signs = element.text.trim();
  const [fewest, most] = COLUMN_RANGE;
  const unknown = [...signs.slice(0, most)].find((sign) => sign !== EMPTY && !SIGNS.has(sign));
  if (unknown !== undefined) {
    throw element.fault(`${name} has the sign ${quoted(unknown)}, which is not a brick.`);
  }
  if (signs.length !== columns) {
    throw element.fault(`${name} has ${signs.length} squares, and row 1 has ${columns}.`);
  }
  if (columns < fewest || columns > most) {
    throw element.fault(`${name} has ${columns} squares, and must have ${fewest} to ${most}.`);
  }
  return signs;
}

function readDrops(element: LevelElement, row: number): BrickDrop[] {
  const signs = element.text.trim();
  const drops = new Map<number, BrickDrop>();
  for (const [word] of (element.attribute('drops') ?? '').matchAll(/[^\s,]+/g)) {
    const [, place, name] = /^(\d+):(.*)$/.exec(word.toLowerCase()) ?? [];
    const [column, drop] = [Number(place) - 1, DROPS.find((each) => each === name)];
    const fault = (problem: string): Error => element.fault(`The drop ${quoted(word)} ${problem}.`);
    if (!drop) throw fault(`must be a column, a colon and a power-up, as in "3:laser"`);
    if (!SIGNS.has(signs.charAt(column))) throw fault('is on a square that has no brick');
    if (drops.has(column)) throw fault('is the second on its brick');
    drops.set(column, { column, row, drop });
  }
  return [...drops.values()].sort((one, other) => one.column - other.column);
}

// As in play, a brick has its first drop, and an empty square none.
function spellDrops({ rows, drops }: BreakoutLevel, row: number): string {
  const inRow = drops.filter((drop) => drop.row === row);
  const words = [...(rows[row] ?? '')].flatMap((sign, column) => {
    const drop = inRow.find((each) => each.column === column)?.drop;
    return drop && sign !== EMPTY ? `${column + 1}:${drop}` : [];
  });
  return words.join(' ');
}

function withoutTint(sign: string): string {
  const kind = SIGNS.get(sign)?.kind;
  if (kind === 'glass') return 'w';
  return kind === 'tough' ? 'W' : sign;
}
