import type { BrickDrop } from '../../games/breakout/level';
import { EMPTY } from '../../games/breakout/signs';
import { creditsOf, LEVEL_LIMIT, namingLevel, tooManyLevels } from '../../replay/level-xml';
import { Fault } from '../../replay/xml/fault';
import type { Located } from '../../replay/xml/split-tags';
import { msg, t } from '../../text/translate';
import { quoted } from '../../text/wording';
import type { PackEntry } from '../pack';
import type { Refusals } from '../pack-reading';
import { ImportNotes, type DropMapping } from './import-notes';

const COLUMNS = 14;
const ROWS = 18;

// After `Level:` come the author, the title, and the two grids, each under its heading.
const BRICKS_LINE = 3;
const BONUS_LINE = BRICKS_LINE + 1 + ROWS;
const LEVEL_LINES = BONUS_LINE + 1 + ROWS;

// It takes in the author and the title, either of which may itself be `Level:`.
const LEVEL_START = /^[ \t]*Level:[ \t]*$(?:(?:\r?\n|\r)[^\r\n]*){0,2}/gim;

/** Their sign, and ours. Their dark grey is our violet, and their one-hit metal our cyan. */
const BRICKS = new Map(
  Object.entries({
    ...{ '.': EMPTY, ' ': EMPTY },
    ...{ d: 'r', e: 'o', f: 'g', g: 'b', h: 'y', i: 'p', j: 'w', k: 'v' },
    ...{ F: 'r', G: 'o', H: 'g', I: 'b', J: 'y', K: 'p' },
    ...{ a: 'c', b: 'C', c: '@', v: '4', x: '1', y: '2', z: '3' },
    ...{ '*': '*', '!': '+', '#': '^', '@': '%', E: '#' },
  }),
);

const POINTS: DropMapping = { drop: 'jackpot', was: 'points' };

const DROPS = new Map(
  Object.entries<DropMapping>({
    '.': { drop: null },
    ' ': { drop: null },
    ...{ 0: POINTS, 1: POINTS, 2: POINTS, 3: POINTS, 4: POINTS, 5: POINTS },
    g: { drop: 'double', was: msg('gold shower') },
    '+': { drop: 'wide' },
    '-': { drop: 'narrow' },
    s: { drop: 'sticky' },
    f: { drop: 'frost', was: msg('frozen paddle') },
    p: { drop: 'laser' },
    '~': { drop: 'phantom', was: msg('ghost paddle') },
    b: { drop: 'multiball', was: msg('extra ball') },
    m: { drop: 'fireball' },
    '*': { drop: 'bomb' },
    W: { drop: 'harden', was: msg('weak ball') },
    c: { drop: 'wobble', was: msg('chaotic bounces') },
    '>': { drop: 'fast' },
    '<': { drop: 'slow' },
    l: { drop: 'life' },
    w: { drop: 'net', was: msg('floor') },
    d: { drop: 'phantom', was: msg('darkness') },
    '?': { drop: 'any' },
    j: { drop: 'magnet', was: msg('joker') },
    '}': { drop: 'magnet' },
    '!': { drop: null, was: msg('end of all effects') },
    '&': { drop: null, was: msg('longer effects') },
    '{': { drop: null, was: msg('magnet for bad drops') },
  }),
);

/** Whether a text has a level of LBreakout2 or LBreakoutHD. */
export function isLBreakoutSet(text: string): boolean {
  return text.search(LEVEL_START) >= 0;
}

/** The levels of an LBreakout2 or LBreakoutHD set. */
export function importLBreakout(text: string, refusals: Refusals): PackEntry[] {
  return splitLevels(text).flatMap((lines, index) => {
    const credits = creditsOf(index, lines[2]?.text ?? null, lines[1]?.text ?? null);
    const read = (): PackEntry => {
      const notes = new ImportNotes();
      const rows = readGrid(lines, BRICKS_LINE, 'Bricks:', BRICKS, notes);
      const drops = readGrid(lines, BONUS_LINE, 'Bonus:', DROPS, notes).flatMap((mappings, row) =>
        mappings.flatMap((mapping, column): BrickDrop[] => {
          const drop = rows[row]?.[column] === EMPTY ? null : notes.map(mapping);
          return drop ? [{ column, row, drop }] : [];
        }),
      );
      const stray = lines[LEVEL_LINES];
      if (stray)
        throw new Fault(
          t('{text} follows its last row.', { text: quoted(stray.text) }),
          stray.offset,
        );
      return notes.entryFor({ ...credits, rows: rows.map((signs) => signs.join('')), drops });
    };
    return refusals.attempt(() => namingLevel(index, credits, read)) ?? [];
  });
}

/** Each level's lines, and after them the first that is not blank, if there is one before the next. */
function splitLevels(text: string): Located[][] {
  const starts: number[] = [];
  for (const { index } of text.matchAll(LEVEL_START)) {
    if (starts.push(index) > LEVEL_LIMIT) throw new Fault(tooManyLevels(), index);
  }
  return starts.map((start, index) => {
    const block = text.slice(start, starts[index + 1]);
    const lines: Located[] = [];
    for (const { 1: line = '', index: at } of block.matchAll(/(?!$)([^\r\n]*)(?:\r?\n|\r|$)/g)) {
      if (lines.length < LEVEL_LINES || line.trim()) lines.push({ text: line, offset: start + at });
      if (lines.length > LEVEL_LINES) break;
    }
    return lines;
  });
}

function readGrid<Meaning>(
  lines: readonly Located[],
  first: number,
  heading: string,
  meanings: ReadonlyMap<string, Meaning>,
  notes: ImportNotes,
): Meaning[][] {
  const [title, ...rows] = lines.slice(first, first + 1 + ROWS);
  if (title && title.text.trim().toLowerCase() !== heading.toLowerCase()) {
    throw new Fault(
      t('Expected "{heading}" here, not {text}.', { heading, text: quoted(title.text) }),
      title.offset,
    );
  }
  if (rows.length < ROWS) {
    throw new Fault(
      t('It is cut short: it has {count} of the {rows} rows under "{heading}".', {
        count: rows.length,
        rows: ROWS,
        heading,
      }),
      lines.at(-1)?.offset,
    );
  }
  return rows.map(({ text, offset }) => {
    // The games' own editor leaves a 15th sign on some rows, and they ignore it.
    if (text.trimEnd().length > COLUMNS + 1)
      notes.add(t('Rows were cut to {columns} squares.', { columns: COLUMNS }));
    return [...text.trimEnd().slice(0, COLUMNS).padEnd(COLUMNS)].map((sign) => {
      const meaning = meanings.get(sign);
      if (meaning !== undefined) return meaning;
      throw new Fault(
        t('The sign {sign} is unknown under "{heading}".', { sign: quoted(sign), heading }),
        offset,
      );
    });
  });
}
