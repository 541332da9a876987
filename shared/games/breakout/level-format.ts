import type { Level, LevelFormat } from '../../engine/level';
import { readChildren, withAttributes, type LevelElement } from '../../engine/level-element';
import { t } from '../../text/translate';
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
  if (columns === undefined) throw element.fault(t('There is no <row>.'));
  const rows = elements.map((row, index) => readRow(row, index + 1, columns));
  return { ...credits, rows, drops: elements.flatMap(readDrops) };
}

function readRow(element: LevelElement, row: number, columns: number): string {
  const signs = element.text.trim();
  const [fewest, most] = COLUMN_RANGE;
  const unknown = [...signs.slice(0, most)].find((sign) => sign !== EMPTY && !SIGNS.has(sign));
  if (unknown !== undefined) {
    throw element.fault(
      t('Row {row} has the sign {sign}, which is not a brick.', { row, sign: quoted(unknown) }),
    );
  }
  if (signs.length !== columns) {
    throw element.fault(
      t(
        'Row {row} has {count, plural, one {# square} other {# squares}}, and row 1 has {columns}.',
        { row, count: signs.length, columns },
      ),
    );
  }
  if (columns < fewest || columns > most) {
    throw element.fault(
      t(
        'Row {row} has {count, plural, one {# square} other {# squares}}, and must have {fewest} to {most}.',
        { row, count: columns, fewest, most },
      ),
    );
  }
  return signs;
}

function readDrops(element: LevelElement, row: number): BrickDrop[] {
  const signs = element.text.trim();
  const drops = new Map<number, BrickDrop>();
  for (const [word] of (element.attribute('drops') ?? '').matchAll(/[^\s,]+/g)) {
    const [, place, name] = /^(\d+):(.*)$/.exec(word.toLowerCase()) ?? [];
    const [column, drop] = [Number(place) - 1, DROPS.find((each) => each === name)];
    const named = { drop: quoted(word) };
    if (!drop) {
      throw element.fault(
        t('The drop {drop} must be a column, a colon and a power-up, as in "3:laser".', named),
      );
    }
    if (!SIGNS.has(signs.charAt(column))) {
      throw element.fault(t('The drop {drop} is on a square that has no brick.', named));
    }
    if (drops.has(column)) {
      throw element.fault(t('The drop {drop} is the second on its brick.', named));
    }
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
