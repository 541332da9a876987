import { Brick, type BrickKind, type Swing, type Tint } from './brick';
import { Brickwork } from './brickwork';
import { CELL, COLUMNS, COURT } from './court';

/** One wall of bricks to clear. */
export interface BreakoutLevel {
  readonly name: string;
  readonly bricks: Brickwork;
}

const EMPTY = '.';
const MOVING = '~';

/** A small letter is glass of this colour, and its capital is tough glass. */
const TINT_BY_LETTER: Readonly<Record<string, Tint>> = {
  r: 'red',
  o: 'orange',
  y: 'yellow',
  g: 'green',
  c: 'cyan',
  b: 'blue',
  v: 'violet',
  p: 'pink',
  w: 'white',
};

const BRICK_BY_SIGN: Readonly<Record<string, readonly [BrickKind, Tint]>> = {
  '@': ['armoured', 'violet'],
  '#': ['steel', 'white'],
  '*': ['explosive', 'red'],
  [MOVING]: ['moving', 'cyan'],
  ':': ['hidden', 'white'],
  _: ['shielded', 'blue'],
  '?': ['gift', 'pink'],
  $: ['gem', 'yellow'],
  '!': ['key', 'orange'],
  '=': ['gate', 'orange'],
};

/** Reads a level from its grid: a line for each row from the ceiling down, a sign for each brick. */
export function level(name: string, grid: string): BreakoutLevel {
  const lines = grid.trim().split(/\s+/);
  const rows = lines.map((line, row) => {
    const where = `Level "${name}", row ${row + 1}`;
    if (line.length !== COLUMNS) {
      throw new Error(`${where} has ${line.length} squares instead of ${COLUMNS}.`);
    }
    return [...line].flatMap((sign, column) => {
      if (sign === EMPTY) return [];
      const [kind, tint] = readSign(sign, where);
      const [x, y] = [COURT.x + column * CELL.width, COURT.y + row * CELL.height];
      return new Brick(x, y, kind, tint, sign === MOVING ? swingIn(line, row, where) : null);
    });
  });
  return { name, bricks: Brickwork.of(rows) };
}

function readSign(sign: string, where: string): readonly [BrickKind, Tint] {
  const tint = TINT_BY_LETTER[sign.toLowerCase()];
  if (tint) return [sign === sign.toLowerCase() ? 'glass' : 'tough', tint];
  const special = BRICK_BY_SIGN[sign];
  if (!special) throw new Error(`${where}: "${sign}" is not a brick.`);
  return special;
}

// The moving bricks of a row swing as one, as far as the first wall or fixed brick lets any of them.
function swingIn(line: string, row: number, where: string): Swing {
  const stretches = line.split(/[^.~]/).filter((stretch) => stretch.includes(MOVING));
  const left = Math.min(...stretches.map((stretch) => stretch.indexOf(MOVING)));
  const right = Math.min(...stretches.map((each) => each.length - 1 - each.lastIndexOf(MOVING)));
  if (left + right === 0) throw new Error(`${where} leaves its moving bricks no room.`);
  const direction = row % 2 === 0 ? 1 : -1;
  return {
    middle: ((right - left) * CELL.width) / 2,
    reach: (direction * (right + left) * CELL.width) / 2,
  };
}
