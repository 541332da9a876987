import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FUZZING, mutationsOf } from '../mutations';
import { bookOf, HEADER, line, names, PURE, read, row } from './books';

const ROWS = [
  row({ score: 4210, name: 'Zoë', seed: 90210, replay: 'a.rewind' }),
  row({ game: 'pod-chase', name: 'Šime', rewinds: 2 }),
];
const CLEAN = `${HEADER}\n${ROWS.map(line).join('\n')}\n`;

const edited = (from, to) => CLEAN.replace(from, to);
const eachLine = (change) => edited(/.+/g, (text) => change(text.split('\t')));

describe('a file that went through a spreadsheet or an editor reads the same', () => {
  test.each(
    Object.entries({
      commas: edited(/\t/g, ','),
      'commas and spaces': edited(/\t/g, ', '),
      semicolons: edited(/\t/g, ';'),
      'a hint of the delimiter': `sep=;\n${edited(/\t/g, ';')}`,
      quotes: eachLine((cells) => cells.map((cell) => `"${cell}"`).join(',')),
      'quotes and spaces': eachLine((cells) => cells.map((cell) => `"${cell}"`).join(', ')),
      'a byte-order mark and CRLF': `\ufeff${edited(/\n/g, '\r\n')}`,
      'both kinds of line end': edited('\n', '\r\n'),
      'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
      'UTF-16 with no mark': Buffer.from(CLEAN, 'utf16le'),
      'other letter case': edited(HEADER, HEADER.toUpperCase()).replace('pod-chase', 'Pod Chase'),
      'full-width letters': edited('classic', 'ｃｌａｓｓｉｃ'),
      'reordered columns': eachLine((cells) => cells.reverse().join('\t')),
      'extra columns': eachLine((cells) => ['', 'note', ...cells, ''].join('\t')),
      'empty rows': edited(/\n/g, '\n\n\t\t\t\n'),
      'a title': `High scores; by game, mode\n\n${CLEAN}`,
      'a row sorted above the header': edited(/(.*\n)(.*\n)/, '$2$1'),
      'the header again': edited('pod-chase', `${HEADER}\n$&`),
      'thousands marked': edited('4210', '4,210').replace('90210', '90.210'),
      'thousands marked among commas': edited(/\t/g, ',').replace('4210', '"4,210"'),
      'other date spellings': edited(/2026-12-25T10:30:00Z/g, '12/25/2026 10:30 AM'),
    }),
  )('%s', (_name, file) => {
    const book = read(file);
    expect([book.rows(), book.warnings]).toEqual([ROWS, []]);
    expect(read(book.toText()).rows()).toEqual(ROWS);
    expect(book.toText()).toContain(HEADER);
  });
});

test('Windows-1252 reads the same, with a warning that it was a guess', () => {
  const book = read(Buffer.from(edited('Š', '\x8a'), 'latin1'));
  expect(book.rows()).toEqual(ROWS);
  expect(book.warnings).toEqual([expect.stringContaining('read as Windows-1252')]);
});

test('a file that mixes two encodings keeps every row, with the same warning', () => {
  const book = read(Buffer.from(edited('Š', '\x8a').replace('ë', 'Ã«'), 'latin1'));
  expect(book.rows()).toEqual([{ ...ROWS[0], name: 'ZoÃ«' }, ROWS[1]]);
  expect(book.warnings).toEqual([expect.stringContaining('is not all UTF-8')]);
});

test('rules, seed and replay are optional', () => {
  const book = read(
    'game,mode,score,name,date,rewinds\nbreakout,classic,100,Al,2026-12-25 10:30,0',
  );
  expect(book.rows()).toEqual([row({ rules: 1, seed: null, replay: null })]);
});

describe('a line that cannot be read gets a warning with its number, and is kept', () => {
  test.each([
    [line({ score: 'lots' }), '"score" must be a whole number, not "lots"'],
    [line({ score: '42.5' }), '"score" must be a whole number, not "42.5"'],
    [line({ rewinds: -1 }), '"rewinds" must be a whole number from 0, not "-1"'],
    [line({ game: 'pong' }), '"pong classic" is not a known game and mode'],
    ['breakout\tclassic\t12', '"rewinds" must be a whole number from 0, not ""'],
    [`${line()}\tmore`, 'It has 10 cells, and the header has 9'],
    ['"never closed', '""never closed" is not a known game and mode'],
  ])('%j', (bad, cause) => {
    const book = bookOf('', line({ name: 'before' }), bad, line({ name: 'after' }));
    expect(book.warnings).toEqual([`Skipped line 4 of the score file: ${cause}.`]);
    expect(names(book)).toEqual(['before', 'after']);
    book.enter(row({ seed: 2 }));
    expect(book.toText()).toContain(`\n${bad}\n`);
  });

  test('and does not become a score when the columns go back to their order', () => {
    const book = read(`game\tmode\tname\tscore\tdate\trewinds\nbreakout\tclassic\t007\tlots\t\t0`);
    expect(book.toText()).toContain('007\tlots');
    expect(read(book.toText()).rows()).toEqual([]);
  });
});

test.each([
  [{ seed: '4.29E+09' }, { seed: null }, '"seed" must be a whole number from 0 to 4,294,967,295'],
  [{ rules: 0 }, { rules: 1 }, '"rules" must be a whole number from 1, not "0"'],
])('an optional cell that cannot be read costs no row: %j', (cells, read, cause) => {
  const book = bookOf(line(cells));
  expect(book.rows()).toEqual([row(read)]);
  expect(book.warnings).toEqual([expect.stringContaining(`Line 2 of the score file: ${cause}`)]);
});

describe('980.000', () => {
  test.each([
    [{ score: '4210.000' }, 980],
    [{ score: '4,210' }, 980],
    [{ score: '4 210.00' }, 980],
    [{ rewinds: '0.000' }, 980],
    [{ score: '4.210' }, 980_000],
    [{ score: '1.000.000' }, 980_000],
    [{ score: '75,00' }, 980_000],
  ])('beside %j is %d', (other, score) => {
    const book = bookOf(line({ score: '980.000' }), line(other));
    expect([book.rows()[0].score, book.warnings]).toEqual([score, []]);
  });

  test.each([[[]], [['75']], [['4.210', '75.00']]])(
    'beside %j has thousands, and a warning',
    (others) => {
      const book = bookOf(...['980.000', ...others].map((score) => line({ score })));
      expect(book.rows()[0].score).toBe(980_000);
      expect(book.warnings).toEqual([
        'Line 2 of the score file: "980.000" in "score" was read as 980000, and could also be 980.',
      ]);
    },
  );
});

test('stray quotation marks swallow no rows', () => {
  const book = bookOf(line({ name: '"Al' }), line({ name: 'Bo"' }), line({ name: '"Cy" D' }));
  expect(names(book)).toEqual(['"Al', 'Bo"', '"Cy" D']);
});

test('the next write has tabs, and keeps the title and the extra columns', () => {
  const book = read(
    'Our league\nNote;game;mode;score;name;date;rewinds;seed;Club\n' +
      '"two\nlines; ""quoted""";breakout;classic;50;Al;03/04/2026;0;1;007\n' +
      'nope;breakout;classic;lots\n',
  );
  expect(book.warnings[0]).toContain('line 5');
  book.rename(PURE, { id: null, seed: 1 }, 'Bo');
  book.enter(row({ seed: 2 }));
  expect(book.toText()).toBe(
    `Our league\n${HEADER}\tNote\tClub\n` +
      'breakout\tclassic\t50\tBo\t03/04/2026\t0\t1\t1\t\t"two\nlines; ""quoted"""\t007\n' +
      `nope;breakout;classic;lots\n${line({ seed: 2 })}\n`,
  );
});

test.each([
  ['Dear diary', 'it has no header that names the columns game, mode, score, name, date, rewinds'],
  ['\ngame,mode,points,name,date,rewinds', 'its header, in line 2, has no column score'],
])('a file with no usable header says so, and loses nothing: %j', (file, cause) => {
  const book = read(file);
  expect([book.unreadable, book.warnings]).toEqual([
    true,
    [`The score file cannot be read: ${cause}.`],
  ]);
  book.enter(row());
  expect(book.toText()).toBe(`${file.trim()}\n${HEADER}\n${line()}\n`);
  expect(read(book.toText()).rows()).toEqual([row()]);
});

test('two kept lines that a quotation joins do not become a score under the new header', () => {
  const file = `${line().replace(/\t$/, '')}\t"a\tb\nc"\n`;
  const book = read(file);
  book.enter(row({ name: 'Bo' }));
  expect(book.toText()).toBe(`# ${file}${HEADER}\n${line({ name: 'Bo' })}\n`);
  expect(read(book.toText()).rows()).toEqual([row({ name: 'Bo' })]);
});

test.each([
  ['tabs', `Title\n${edited('replay', 'replay\tnote').replace('a.rewind', '$&\t"a\nb"')}`],
  ['commas', eachLine((cells) => cells.reverse().join(',')).replace('4210', '"4,210"')],
])('a mutated file with %s is read, and a write changes none of its rows', (_name, file) => {
  const snippets = [
    ...'\t\n\r",;\'=- 0./:\u0000\u001b\ufeff\u2028',
    '""',
    '\t"',
    ',"',
    `${HEADER}\n`,
  ];
  const holds = (bytes) => {
    const book = read(bytes);
    book.enter(row({ seed: 77 }));
    expect(read(book.toText()).rows()).toEqual(book.rows());
  };
  fc.assert(fc.property(mutationsOf(file, snippets), holds), FUZZING);
});
