import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createJobs } from '../../../electron/storage/jobs';
import { ScoreFile } from '../../../shared/store/scores/score-file';
import { unixOnly } from '../../e2e/harness/platform';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { BREAKOUT, PURE, sampleReplay } from '../sample-replay';

const HEADER = 'game\tmode\tscore\tname\tdate\trewinds\trules\tseed\treplay\n';
const line = (score, name, seed = '', replay = '') =>
  `breakout\tclassic\t${score}\t${name}\t2026-01-01T00:00:00Z\t0\t1\t${seed}\t${replay}\n`;

function setUp() {
  const home = scratchFolder();
  return {
    home,
    jobs: createJobs(home),
    scores: join(home, 'scores.txt'),
    replays: join(home, 'replays'),
  };
}

test('a round keeps one row and one replay on a board: those of its best ending', async () => {
  const { jobs, replays } = setUp();
  await jobs.enterScore(sampleReplay({ score: 100 }));
  const better = await jobs.enterScore(sampleReplay({ score: 300 }));
  const worse = await jobs.enterScore(sampleReplay({ score: 200 }));
  expect(better).toMatchObject({ entered: true, row: { score: 300, rank: 1, name: 'Zoë' } });
  expect(worse).toMatchObject({ entered: false, row: better.row, board: { total: 1 } });
  expect(fs.readdirSync(replays)).toEqual([better.row.replay]);
  expect(jobs.readReplay(better.row.path)).toMatchObject({ score: 300, autosave: null });
});

test('an unranked round is refused', async () => {
  await expect(setUp().jobs.enterScore(sampleReplay({ ranked: false }))).rejects.toThrow('ranked');
});

test('a new name goes into the row and its replay, where nothing else changes', async () => {
  const { home, jobs } = setUp();
  const { path } = (await jobs.enterScore(sampleReplay())).row;
  const before = fs.readFileSync(path, 'utf8');
  await jobs.renameScore(PURE, { id: null, seed: 1 }, '007');
  expect(createJobs(home).bests()).toMatchObject([{ name: '007', path }]);
  expect(fs.readFileSync(path, 'utf8')).toBe(before.replace('Zoë', '007'));
  await expect(jobs.renameScore(PURE, { id: null, seed: 2 }, 'Ada')).rejects.toThrow(
    'no longer in the score file',
  );
});

test('an edit is kept, even one that leaves the file’s size and time as they were', async () => {
  const { jobs, scores } = setUp();
  const edit = (name) => {
    fs.writeFileSync(scores, HEADER + line(500, name));
    fs.utimesSync(scores, 1, 1);
  };
  edit('Ada');
  jobs.board(PURE);
  edit('Bob');
  const { board } = await jobs.enterScore(sampleReplay());
  expect(board.top.map(({ name }) => name)).toEqual(['Bob', 'Zoë']);
});

test('an edit made in the middle of a write is kept too', async () => {
  const { scores } = setUp();
  const row = { ...BREAKOUT, score: 1, name: 'Zoë', date: '', rewinds: 0, seed: 1, replay: null };
  const writing = new ScoreFile(scores).update((book) => book.enter(row));
  fs.writeFileSync(scores, HEADER + line(500, 'Ada'));
  await writing;
  expect(
    new ScoreFile(scores)
      .read()
      .top(PURE)
      .map(({ name }) => name),
  ).toEqual(['Ada', 'Zoë']);
});

test('the replay column cannot lead outside replays/', async () => {
  const { home, jobs, scores, replays } = setUp();
  const outside = join(home, 'outside.rewind');
  await jobs.saveReplay(outside, sampleReplay());
  const before = fs.readFileSync(outside, 'utf8');
  const link = '2026-01-01-breakout-abcd.rewind';
  fs.mkdirSync(replays);
  if (unixOnly('symbolic links')) {
    fs.symlinkSync(outside, join(replays, link));
    fs.symlinkSync(home, join(replays, 'up'));
  }

  const columns = [
    '../outside.rewind',
    '..\\outside.rewind',
    outside,
    link,
    'up/outside.rewind',
    '..',
  ];
  for (const column of columns) {
    fs.writeFileSync(scores, HEADER + line(1, 'Ada', 1, column));
    expect(jobs.board(PURE).top, column).toMatchObject([{ name: 'Ada', path: null }]);
    await jobs.renameScore(PURE, { id: null, seed: 1 }, 'Eve');
    await jobs.enterScore(sampleReplay());
    expect(fs.readFileSync(outside, 'utf8'), column).toBe(before);
  }
});

test('a replaced row does not take a file with it that is the user’s, or another row’s', async () => {
  const { jobs, scores, replays } = setUp();
  const shared = '2026-01-01-breakout-abcd.rewind';
  await jobs.saveReplay(join(replays, 'mine.rewind'), sampleReplay({ seed: 1 }));
  await jobs.saveReplay(join(replays, shared), sampleReplay({ seed: 2 }));
  const rows = [line(1, 'A', 1, 'mine.rewind'), line(1, 'B', 2, shared), line(1, 'C', 3, shared)];
  fs.writeFileSync(scores, HEADER + rows.join(''));
  for (const seed of [1, 2]) await jobs.enterScore(sampleReplay({ seed }));
  expect(fs.readdirSync(replays)).toEqual(expect.arrayContaining(['mine.rewind', shared]));
});
