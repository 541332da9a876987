import { Dice } from '../../engine/dice';
import { BRICK_KINDS, type Drop } from '../../games/breakout/brick';
import type { BrickDrop } from '../../games/breakout/level';
import type { GridSquare } from '../../games/breakout/grid';
import { EMPTY, SIGNS } from '../../games/breakout/signs';
import { creditsOf, levelElements, namingLevel } from '../../replay/level-xml';
import type { XmlElement } from '../../replay/xml/xml-element';
import { msg, t } from '../../text/translate';
import { quoted } from '../../text/wording';
import type { PackEntry } from '../pack';
import type { Refusals } from '../pack-reading';
import { ImportNotes, type DropMapping } from './import-notes';

/** The root element of a KBreakout set. */
export const KBREAKOUT_ROOT = 'kbreakoutlevelset';

const COLUMNS = 20;
const ROWS = 24;

/** Their sign, and ours. */
const BRICKS = new Map(
  Object.entries({
    ...{ '-': EMPTY, ' ': EMPTY, 1: 'r', 2: 'o', 3: 'y', 4: 'g', 5: 'b', 6: 'v' },
    ...{ m: '@', x: '*', u: '#', h: ':' },
  }),
);

const POINTS: DropMapping = { drop: 'jackpot', was: 'points' };

const GIFTS = new Map(
  Object.entries<DropMapping>({
    Gift100Points: POINTS,
    Gift200Points: POINTS,
    Gift500Points: { drop: 'jackpot' },
    Gift1000Points: POINTS,
    GiftAddLife: { drop: 'life' },
    GiftLoseLife: { drop: null, was: msg('lose a life') },
    GiftNextLevel: { drop: 'lightning', was: msg('next level') },
    GiftSplitBall: { drop: 'multiball' },
    GiftAddBall: { drop: 'multiball', was: msg('extra ball') },
    GiftDecreaseSpeed: { drop: 'slow' },
    GiftIncreaseSpeed: { drop: 'fast' },
    GiftUnstoppableBall: { drop: 'fireball' },
    GiftBurningBall: { drop: 'bomb' },
    GiftMagicWand: { drop: 'quake', was: msg('magic wand') },
    GiftMagicEye: { drop: 'quake', was: msg('magic eye') },
    GiftEnlargeBar: { drop: 'wide' },
    GiftShrinkBar: { drop: 'narrow' },
    GiftStickyBar: { drop: 'sticky' },
    GiftMoreExplosion: { drop: 'primer' },
  }),
);

/** The levels of a KBreakout set. */
export function importKBreakout(root: XmlElement, refusals: Refusals): PackEntry[] {
  return levelElements(root).flatMap((element, index) => {
    const read = (): PackEntry => {
      const credits = creditsOf(index, field(element, 'name'), field(element, 'author'));
      return namingLevel(index, credits, () => {
        const notes = new ImportNotes();
        const rows = readRows(element, notes);
        return notes.entryFor({ ...credits, rows, drops: readGifts(element, rows, notes) });
      });
    };
    return refusals.attempt(read) ?? [];
  });
}

// Each attribute may be a child element instead.
function field(element: XmlElement, name: string): string | null {
  return element.attribute(name) ?? element.child(name)?.text.trim() ?? null;
}

function toWhole(
  element: XmlElement,
  what: 'line' | 'count' | 'column' | 'row',
  text: string,
  min: number,
  max: number,
): number {
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  throw element.fault(
    t(
      "{what, select, line {A line's number} count {A gift's count} column {A gift's column} other {A gift's row}} must be a whole number from {min} to {max}, not {text}.",
      { what, min, max, text: quoted(text) },
    ),
  );
}

function readRows(level: XmlElement, notes: ImportNotes): string[] {
  const rows = Array<string>(ROWS).fill(EMPTY.repeat(COLUMNS));
  let number = 0;
  for (const line of level.children('line')) {
    number = toWhole(line, 'line', field(line, 'number') ?? `${number + 1}`, 1, ROWS);
    const theirs = field(line, 'bricks') ?? line.text.trim();
    if (theirs.length > COLUMNS)
      notes.add(t('Rows were cut to {columns} squares.', { columns: COLUMNS }));
    if (theirs.includes('h')) notes.add(t('Hidden bricks must be broken too.'));
    const signs = [...theirs.slice(0, COLUMNS).padEnd(COLUMNS)].map((sign) => {
      const ours = BRICKS.get(sign);
      if (!ours) throw line.fault(t('The sign {sign} is not a brick.', { sign: quoted(sign) }));
      return ours;
    });
    rows[number - 1] = signs.join('');
  }
  return rows;
}

function readGifts(level: XmlElement, rows: readonly string[], notes: ImportNotes): BrickDrop[] {
  const squares = breakableSquares(rows);
  const placed = new Map<GridSquare, Drop>();
  const loose: Drop[] = [];
  for (const gift of level.children('gift')) {
    // The element's own text is the type if none is named, and else the count.
    const [named, text] = [field(gift, 'type'), gift.text.trim()];
    const type = named ?? (text || gift.lacks('Type'));
    const position = readPosition(gift);
    const count = field(gift, 'count') ?? ((named !== null && text) || '1');
    const times = position ? 1 : toWhole(gift, 'count', count, 0, COLUMNS * ROWS);
    const mapping = GIFTS.get(type) ?? {
      drop: null,
      was: t('the unknown gift {name}', { name: quoted(type) }),
    };
    const drop = notes.map(mapping);
    if (!drop || loose.length > squares.length) continue;
    const square = squares.find(
      ({ column, row }) => column === position?.column && row === position.row,
    );
    if (square && !placed.has(square)) placed.set(square, drop);
    else loose.push(...Array<Drop>(times).fill(drop));
  }

  // KBreakout scatters these anew in each game. A level here is the same for everybody.
  const free = new Dice(squares.length).shuffle(squares.filter((square) => !placed.has(square)));
  if (loose.length > 0) notes.add(t('Gifts that had no brick of their own were given one.'));
  if (loose.length > free.length) notes.add(t('There were more gifts than bricks.'));
  free.forEach((square, index) => loose[index] && placed.set(square, loose[index]));
  return squares.flatMap((square) => {
    const drop = placed.get(square);
    return drop ? [{ ...square, drop }] : [];
  });
}

function readPosition(gift: XmlElement): GridSquare | null {
  const text = field(gift, 'position');
  if (!text) return null;
  const [column = '', row = ''] = text.split(/,(.*)/s);
  return {
    column: toWhole(gift, 'column', column, 1, COLUMNS) - 1,
    row: toWhole(gift, 'row', row, 1, ROWS) - 1,
  };
}

function breakableSquares(rows: readonly string[]): GridSquare[] {
  return rows.flatMap((signs, row) =>
    [...signs].flatMap((sign, column) => {
      const kind = SIGNS.get(sign)?.kind;
      return kind && BRICK_KINDS[kind].hits !== Infinity ? [{ column, row }] : [];
    }),
  );
}
