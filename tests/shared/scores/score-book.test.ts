import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toPlayerName } from '../../../shared/text/player-name';
import { ScoreBook } from '../../../shared/scores/score-book';
import { bookOf, HEADER, line, names, PURE, read, REWOUND, row } from './books';
import { AWKWARD_NAMES } from './names';

test('an empty book has empty boards, and writes just the header', () => {
  const book = ScoreBook.empty();
  expect([book.top(PURE), book.total(PURE), book.bests(), book.warnings]).toEqual([[], 0, [], []]);
  expect(book.toText()).toBe(`${HEADER}\n`);
});

test('the golden score file reads as it always has, and is written back unchanged', () => {
  const file = readFileSync(new URL('../../fixtures/golden/scores.txt', import.meta.url), 'utf8');
  const book = read(file);
  const boards = book
    .boards()
    .map((id) => [
      `${id.game} ${id.board}`,
      book.top(id).map(({ score, name }) => `${score} ${name}`),
    ]);
  expect(boards).toEqual([
    ['breakout pure', ['4210 小龍', '4210 Zoë', '980 007']],
    ['breakout rewound', ['12500 =SUM(A1)']],
    ['pod-chase pure', ['640 Al "Ace" Ng', '0 Player']],
    ['boxball rewound', ['1875 <b>true</b>']],
  ]);
  expect(book.find(PURE, { id: null, seed: 90210 })).toEqual({
    ...row({ score: 4210, name: 'Zoë', seed: 90210, replay: '2026-12-25-breakout-7c1e.rewind' }),
    rank: 2,
  });
  expect([book.warnings, book.toText()]).toEqual([[], file]);
});

describe('ranking', () => {
  test('higher is better, and the earlier date wins a tie', () => {
    const book = bookOf(
      line({ name: 'low', score: 99 }),
      line({ name: 'late', date: '2026-12-25T10:30:00.500Z' }),
      line({ name: 'on time' }),
      line({ name: 'early', date: '2026-12-25T11:00:00+01:00' }),
      line({ name: 'high', score: 1000 }),
    );
    expect(names(book)).toEqual(['high', 'early', 'on time', 'late', 'low']);
  });

  test("the file's order breaks the ties of a date that could be read two ways", () => {
    const book = bookOf(
      line({ name: 'first', date: '05/04/2026' }),
      line({ name: 'late', date: '2026-12-31' }),
      line({ name: 'third', date: '03/04/2026' }),
      line({ name: 'early', date: '2026-01-01' }),
    );
    expect(names(book)).toEqual(['first', 'early', 'third', 'late']);
    expect(book.top(PURE)[0].date).toBe('05/04/2026');
  });

  test('each rules version of a mode has a pure and a rewound board', () => {
    const book = bookOf(
      line({ name: 'pods', game: 'pod-chase' }),
      line({ name: 'rewound', rewinds: 3 }),
      line({ name: 'pure' }),
      line({ name: 'newer', rules: 2 }),
    );
    expect(book.bests().map(({ name }) => name)).toEqual(['newer', 'pure', 'rewound', 'pods']);
    expect([names(book), names(book, REWOUND)]).toEqual([['pure'], ['rewound']]);
  });

  test('a board shows ten rows, and every one of 100,000 has a rank', () => {
    const lines = Array.from({ length: 100_000 }, (_, seed) => {
      return `breakout\tclassic\t${(seed * 7919) % 100_000}\tAl\t2026-12-25T10:30:00Z\t0\t1\t${seed}`;
    });
    const book = bookOf(lines.join('\n'));
    expect(book.top(PURE).map(({ score }) => 100_000 - score)).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
    ]);
    expect([book.total(PURE), book.find(PURE, { id: null, seed: 0 }).rank]).toEqual([
      100_000, 100_000,
    ]);
  });
});

describe('one round holds one row on each board', () => {
  test('its best', () => {
    const book = bookOf(line({ seed: 2, score: 150 }));
    const first = row({ replay: 'first.rewind' });
    expect(book.enter(first)).toEqual({
      entered: true,
      replaced: null,
      row: { ...first, rank: 2 },
    });
    for (const score of [99, 100]) {
      const kept = { entered: false, replaced: null, row: { ...first, rank: 2 } };
      expect(book.enter(row({ score }))).toEqual(kept);
    }
    expect(book.enter(row({ score: 200 }))).toMatchObject({ replaced: first, row: { rank: 1 } });
    expect(book.rows().map(({ score }) => score)).toEqual([150, 200]);
  });

  test('so a rewound ending leaves the pure one alone', () => {
    const book = bookOf(line());
    expect(book.enter(row({ score: 500, rewinds: 1 })).replaced).toBeNull();
    expect([
      book.find(PURE, { id: null, seed: 1 }).score,
      book.find(REWOUND, { id: null, seed: 1 }).score,
    ]).toEqual([100, 500]);
  });

  test('and renaming changes that row alone', () => {
    const book = bookOf(line(), line({ rewinds: 1 }), line({ seed: 2 }));
    expect(book.rename(PURE, { id: null, seed: 1 }, ' Zoë\n')).toEqual({
      ...row({ name: 'Zoë' }),
      rank: 1,
    });
    expect(book.rename(PURE, { id: null, seed: 3 }, 'Nobody')).toBeNull();
    expect(
      read(book.toText())
        .rows()
        .map(({ name }) => name),
    ).toEqual(['Zoë', 'Al', 'Al']);
  });
});

test('after any entries, a book ranks as its file does', () => {
  const date = fc.constantFrom('2026-01-01T00:00:00Z', '2026-02-01T00:00:00Z', '03/04/2026');
  const changes = fc.record({ seed: fc.nat(8), score: fc.nat(3), rewinds: fc.nat(1), date });
  const holds = (all) => {
    const book = ScoreBook.empty();
    for (const each of all) book.enter(row(each));
    const again = read(book.toText());
    expect([again.top(PURE), again.top(REWOUND)]).toEqual([book.top(PURE), book.top(REWOUND)]);
  };
  fc.assert(fc.property(fc.array(changes, { maxLength: 30, size: 'max' }), holds), { seed: 3 });
});

describe('a name', () => {
  const written = (name) => {
    const book = ScoreBook.empty();
    book.enter(row({ name }));
    return book.toText();
  };

  test('comes back as typed', () => {
    for (const name of AWKWARD_NAMES) expect(names(read(written(name)))).toEqual([name]);
    const survives = (text) => names(read(written(text)))[0] === toPlayerName(text);
    for (const unit of ['binary', 'binary-ascii']) {
      fc.assert(fc.property(fc.string({ unit }), survives), { seed: 4 });
    }
  });

  test.each(['=1+1', '+1', '-1', '@A1'])('%s is written behind an apostrophe', (name) => {
    expect(written(name)).toContain(`\t'${name}\t`);
  });

  test('has up to 24 characters, and no control characters', () => {
    const book = bookOf(line({ name: `\u001b[2J${'é'.repeat(30)}` }), line({ name: '' }));
    expect(names(book)).toEqual([`[2J${'é'.repeat(21)}`, 'Player']);
  });

  test.each(['👩‍👩‍👧', '🇺🇦', '👍🏽'])('is never cut through %s', (emoji) => {
    expect(toPlayerName(`${'a'.repeat(23)}${emoji}`)).toBe('a'.repeat(23));
    const fitting = `${'a'.repeat(24 - [...emoji].length)}${emoji}`;
    expect(toPlayerName(`${fitting}b`)).toBe(fitting);
  });

  test('is not cut short by accents that are spelt apart', () => {
    const book = bookOf(line({ name: 'e\u0301'.repeat(24) }), line({ name: 'Zoe\u0308' }));
    expect(names(book)).toEqual(['é'.repeat(24), 'Zoe\u0308']);
  });

  test('has a space where its cell has a tab or a line break', () => {
    expect(names(bookOf(line({ name: '"Al\tB\nNg"' })))).toEqual(['Al B Ng']);
  });
});

test.each([
  ...['../scores.txt', '..', '.', '/etc/passwd', 'a/b.rewind', '..\\a.rewind', 'C:a.rewind'],
  ...['NUL', 'con.rewind', 'a\u0000.rewind', '.hidden', 'a'.repeat(256)],
])('the replay %j reads as no replay', (replay) => {
  expect(bookOf(line({ replay })).rows()).toEqual([row({ replay: null })]);
});

test('the golden score file with ids has a row that a round with only its seed leaves alone', () => {
  const file = readFileSync(
    new URL('../../fixtures/golden/scores-with-ids.txt', import.meta.url),
    'utf8',
  );
  const book = read(file);
  expect([book.warnings, book.toText()]).toEqual([[], file]);
  expect(book.enter(row({ seed: 90210, rewinds: 1, score: 20_000 })).replaced.score).toBe(12_500);
  const id = '0b9c6f0e-5d1a-4c57-9e52-7a3d41c8b2f6';
  expect(book.find(REWOUND, { id, seed: null })).toMatchObject({ score: 155, owner: 'bo' });
});

test('a board can be seen with the best row of each name alone, ranked among themselves', () => {
  const book = ScoreBook.empty();
  const scores = [
    ['Ann', 900],
    ['ANN', 800],
    ['Bo', 500],
    ['Ann', 400],
    ['Bo', 700],
  ];
  scores.forEach(([name, score], seed) => book.enter(row({ name, score, seed })));
  expect(book.bestOfEachName(PURE)).toMatchObject([
    { rank: 1, name: 'Ann', score: 900 },
    { rank: 2, name: 'Bo', score: 700 },
  ]);
  expect(book.bestOfEachName(REWOUND)).toEqual([]);
});
