import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { unixOnly } from '../../e2e/harness/platform';
import { BREAKOUT, PURE, sampleReplay } from '../sample-replay';
import { storeAt } from '../store-at';

const HEADER = 'game\tmode\tscore\tname\tdate\trewinds\trules\tseed\treplay\n';
const line = (score, name, seed = '', replay = '') =>
  `breakout\tclassic\t${score}\t${name}\t2026-01-01T00:00:00Z\t0\t1\t${seed}\t${replay}\n`;

function setUp() {
  const store = storeAt();
  const names = async () =>
    (await storeAt(store.home).boards.board(PURE)).top.map(({ name }) => name);
  return {
    store,
    names,
    scores: join(store.home, 'scores.txt'),
    replays: join(store.home, 'replays'),
  };
}

test('a round keeps one row and one replay on a board: those of its best ending', async () => {
  const { store, replays } = setUp();
  await store.end(sampleReplay({ score: 100 }));
  const better = await store.end(sampleReplay({ score: 300 }));
  const worse = await store.end(sampleReplay({ score: 200 }));

  expect(better).toMatchObject({
    entered: true,
    row: { score: 300, rank: 1, name: 'Zoë', date: '2026-12-25T10:31:00Z' },
  });
  expect(worse).toMatchObject({ entered: false, row: better.row, board: { total: 1 } });
  expect(await store.end(sampleReplay({ score: 300 })), 'sent again').toEqual(better);
  expect(fs.readdirSync(replays)).toEqual([better.row.replay]);
  expect(await store.replays.read(better.row.file.token)).toMatchObject({
    score: 300,
    autosave: null,
  });
});

test('practice is entered nowhere', async () => {
  const { store } = setUp();
  expect([await store.end(sampleReplay({ ranked: false })), fs.readdirSync(store.home)]).toEqual([
    null,
    [],
  ]);
});

test('each round has a row of its own beside others on its seed, one with no id among them', async () => {
  const { store, names, replays } = setUp();
  for (const [id, score] of [
    [null, 100],
    ['a', 155],
    ['b', 325],
    ['c', 10],
  ])
    await store.end(sampleReplay({ id, score }));
  await store.scores.rename(PURE, { id: 'c', seed: 1 }, 'Cy', 'first');
  expect([await names(), fs.readdirSync(replays).length]).toEqual([['Zoë', 'Zoë', 'Zoë', 'Cy'], 4]);
});

test('a score that a crash cut short is entered at the next launch, and one that was deleted is not', async () => {
  const { store, names, scores } = setUp();
  await store.end(sampleReplay({ id: 'a', player: 'Deleted' }));
  fs.rmSync(scores);
  vi.spyOn(store.scoreFile, 'update').mockRejectedValue(new Error('killed'));
  await expect(store.end(sampleReplay({ id: 'b', player: 'Cut off' }))).rejects.toThrow('killed');
  await storeAt(store.home).repair();
  expect(await names()).toEqual(['Cut off']);
});

test('a name that a row’s owner gives goes into its replay too, where nothing else changes', async () => {
  const { store, names } = setUp();
  const path = join(store.home, (await store.end(sampleReplay())).row.file.token);
  const before = fs.readFileSync(path, 'utf8');
  const key = { id: null, seed: 1 };
  await store.scores.rename(PURE, key, 'Tobin', 'somebody-else');
  expect([await names(), fs.readFileSync(path, 'utf8')]).toEqual([['Tobin'], before]);
  await store.scores.rename(PURE, key, '007', 'first');
  expect([await names(), fs.readFileSync(path, 'utf8')]).toEqual([
    ['007'],
    before.replace('Zoë', '007'),
  ]);
  await expect(store.scores.rename(PURE, { id: null, seed: 2 }, 'Ada', 'first')).rejects.toThrow(
    'no longer in the score file',
  );
});

test('an edit is kept, even one that leaves the file’s size and time as they were', async () => {
  const { store, names, scores } = setUp();
  const edit = (name) => {
    fs.writeFileSync(scores, HEADER + line(500, name));
    fs.utimesSync(scores, 1, 1);
  };
  edit('Ada');
  await store.boards.board(PURE);
  edit('Bob');
  await store.end(sampleReplay());
  expect(await names()).toEqual(['Bob', 'Zoë']);
});

test('an edit made in the middle of a write is kept too', async () => {
  const { store, names, scores } = setUp();
  const row = { ...BREAKOUT, score: 1, name: 'Zoë', date: '', rewinds: 0, seed: 1, replay: null };
  await store.scoreFile.update((book) => {
    if (!fs.existsSync(scores)) fs.writeFileSync(scores, HEADER + line(500, 'Ada'));
    book.enter(row);
  });
  expect(await names()).toEqual(['Ada', 'Zoë']);
});

test('the replay column cannot lead outside replays/', async () => {
  const { store, scores, replays } = setUp();
  const outside = join(store.home, 'outside.rewind');
  await store.replays.write('outside.rewind', sampleReplay());
  const before = fs.readFileSync(outside, 'utf8');
  const link = '2026-01-01-breakout-abcd.rewind';
  fs.mkdirSync(replays);
  if (unixOnly('symbolic links')) {
    fs.symlinkSync(outside, join(replays, link));
    fs.symlinkSync(store.home, join(replays, 'up'));
  }

  for (const column of [
    '../outside.rewind',
    '..\\outside.rewind',
    outside,
    link,
    'up/outside.rewind',
    '..',
  ]) {
    fs.writeFileSync(scores, HEADER + line(1, 'Ada', 1, column));
    expect((await store.boards.board(PURE)).top, column).toMatchObject([
      { name: 'Ada', file: null },
    ]);
    await store.scores.rename(PURE, { id: null, seed: 1 }, 'Eve', 'first');
    await store.end(sampleReplay());
    expect(fs.readFileSync(outside, 'utf8'), column).toBe(before);
  }
});

test('a replaced row does not take a file with it that is the user’s, or another row’s', async () => {
  const { store, scores, replays } = setUp();
  const shared = '2026-01-01-breakout-abcd.rewind';
  await store.replays.write('replays/mine.rewind', sampleReplay({ seed: 1 }));
  await store.replays.write(`replays/${shared}`, sampleReplay({ seed: 2 }));
  const rows = [line(1, 'A', 1, 'mine.rewind'), line(1, 'B', 2, shared), line(1, 'C', 3, shared)];
  fs.writeFileSync(scores, HEADER + rows.join(''));
  for (const seed of [1, 2]) await store.end(sampleReplay({ seed }));
  expect(fs.readdirSync(replays)).toEqual(expect.arrayContaining(['mine.rewind', shared]));
});

test('each player’s ghost is their own best', async () => {
  const { store } = setUp();
  await store.end(sampleReplay({ id: 'a', score: 900 }));
  await store.end(sampleReplay({ id: 'b', score: 5, owner: 'ada' }));
  await store.end(sampleReplay({ id: 'c', score: 7, owner: 'ada', rewinds: 1 }));
  expect((await store.replays.read((await store.boards.ghostOf('ada', BREAKOUT)).token)).id).toBe(
    'c',
  );
  expect(await store.boards.ghostOf('bob', BREAKOUT)).toBeNull();
});
