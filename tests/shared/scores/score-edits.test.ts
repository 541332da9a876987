import { expect, test } from 'vitest';
import { findGame } from '../../../shared/games/registry';
import { ScoreBook } from '../../../shared/scores/score-book';
import { exactKeyOf } from '../../../shared/scores/score-row';
import { statisticsOf } from '../../../shared/scores/statistics';

const BREAKOUT = { game: 'breakout', mode: 'classic', rules: 1 };
const PURE = { ...BREAKOUT, board: 'pure' };
const bookOf = (...rows) =>
  ScoreBook.read(
    [
      'game,mode,score,name,date,rewinds,round_id,owner_id,note',
      ...rows.map((row) => `breakout,classic,${row}`),
    ].join('\n'),
  );
const names = (book) => book.top(PURE).map(({ name }) => name);

test('each player’s best has its rank on the shared board', () => {
  const book = bookOf('9,A,,0', '8,A2,,0', '7,B,,0,,bob', '6,B2,,0,,bob');
  expect(book.bests().map(({ name, rank }) => [name, rank])).toEqual([
    ['A', 1],
    ['B', 3],
  ]);
  expect(book.top(PURE, 3)).toMatchObject([{ name: 'B2', rank: 4 }]);
});

test('one of two equal rows is deleted, and comes back with its added cells', () => {
  const book = bookOf('9,A,,0,,,first note', '9,A,,0,,,second note', '9,B,,0', '5,C,,1');
  const removed = book.remove(PURE, exactKeyOf(book.top(PURE)[0])).toText();
  expect([names(book), book.toText().includes('first note')]).toEqual([['A', 'B'], false]);
  book.merge(ScoreBook.read(removed));
  expect([book.total(PURE), book.toText().includes('\tfirst note')]).toEqual([3, true]);
});

test('undoing a clear keeps what was entered since, and a round still has one row', () => {
  const book = bookOf('9,A,,0,r1', '8,B,,0,r2', '5,Rewinder,,1');
  const [a, b] = book.top(PURE);
  const removed = book.remove(PURE, null);
  expect(book.rows()).toMatchObject([{ name: 'Rewinder' }]);
  book.enter({ ...a, score: 20, name: 'Better' });
  book.enter({ ...b, score: 1, name: 'Worse' });
  book.merge(removed);
  expect(names(book)).toEqual(['Better', 'B']);
});

test('statistics add the rounds from before there were tallies, each once', () => {
  const past = (score, fields) => ({
    ...BREAKOUT,
    score,
    seed: score,
    untalliedFrames: null,
    ...fields,
  });
  const history = [
    past(10, { untalliedFrames: 600 }),
    past(30, { untalliedFrames: 1200, seed: 10 }),
    past(20),
    past(99, { mode: 'arcade', untalliedFrames: 60 }),
  ];
  const played = { rounds: 2, seconds: 100 };
  expect(statisticsOf(findGame(BREAKOUT), played, history)).toEqual({
    rounds: 3,
    seconds: 120,
    best: 30,
    scores: history.slice(0, 3),
  });
});
