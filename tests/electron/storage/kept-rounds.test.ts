import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createJobs } from '../../../electron/storage/jobs';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { BREAKOUT, PURE, sampleReplay } from '../sample-replay';

const STUDIO = { game: 'shapes', mode: 'studio', rules: 1 };
const GHOST = { id: null, player: 'Al', track: sampleReplay().main };

function setUp() {
  const home = scratchFolder();
  const jobs = createJobs(home);
  return {
    home,
    jobs,
    save: (fields, previous = null) => jobs.autosave(sampleReplay(fields), previous),
    files: () => fs.readdirSync(join(home, 'replays')).sort(),
    listed: (...fields) =>
      jobs
        .listLibrary()
        .map((entry) => fields.map((f) => entry[f]).join(' '))
        .sort(),
  };
}

test('practice, a race and another player each have a slot, and displace nothing', async () => {
  const { save, files, listed } = setUp();
  for (const fields of [{}, { ranked: false }, { ghost: GHOST }, { owner: 'bo' }]) {
    expect((await save(fields)).displaced).toBeNull();
  }
  expect(files()).toEqual([
    'continue-breakout-classic.rewind',
    'continue-breakout-classic_of-bo.rewind',
    'continue-breakout-classic_practice.rewind',
    'continue-breakout-classic_race.rewind',
  ]);
  expect(listed('slot', 'owner')).toEqual([
    'main bo',
    'main first',
    'practice first',
    'race first',
  ]);
});

test('a displaced round that goes on changes places with the one that displaced it', async () => {
  const { save, listed } = setUp();
  await save({ id: 'a', frames: 5 });
  expect((await save({ id: 'b', frames: 1 })).displaced).toMatchObject({ id: 'a', kept: 'recent' });
  await save({ id: 'a', frames: 6 }, { frames: 5, rewinds: 0 });
  expect(listed('id', 'frames', 'kept')).toEqual(['a 6 continue', 'b 1 recent']);
});

test('going on from an earlier copy of a round keeps the later one', async () => {
  const { save, listed } = setUp();
  await save({ id: 'a', frames: 9 });
  await save({ id: 'a', frames: 3, rewinds: 1 }, { frames: 2, rewinds: 0 });
  expect(listed('frames', 'kept')).toEqual(['3 continue', '9 recent']);
});

test('a drawing, a round with a title and another player’s outlast any number of others', async () => {
  const { home, jobs, save, listed } = setUp();
  const releaseOne = join(home, 'replays', 'recent-1-shapes-studio.rewind');
  await jobs.saveReplay(releaseOne, sampleReplay({ game: STUDIO, autosave: 'finished' }));
  for (const id of ['drawing', 'next-drawing']) await save({ id, game: STUDIO });
  for (const id of ['bos', 'bos-next']) await save({ id, owner: 'bo' });
  await save({ id: 'titled', title: 'Close call' });
  await save({ id: 'titled-later' });
  await jobs.annotateReplay((await save({})).displaced.path, { title: 'Later' });
  for (let seed = 0; seed < 22; seed++) await save({ seed });

  expect(listed('id', 'kept').filter((line) => line !== ' recent')).toEqual([
    ' continue',
    ' kept',
    'bos recent',
    'bos-next continue',
    'drawing kept',
    'next-drawing continue',
    'titled kept',
    'titled-later kept',
  ]);
  expect(listed('id', 'kept').filter((line) => line === ' recent')).toHaveLength(20);
});

test('a round is added under its title, and never over another', async () => {
  const { jobs } = setUp();
  const add = async () => basename(await jobs.addToLibrary(sampleReplay({ title: '../Up/Down' })));
  expect([await add(), await add()]).toEqual(['Up Down.rewind', 'Up Down (2).rewind']);
});

test('a title costs a file in a guessed code page none of its bytes', async () => {
  const { home, jobs } = setUp();
  const root = 'format="1" game="breakout" mode="classic" rules="1" seed="1"';
  const bytes = Buffer.from(`<replay ${root}><player>Zoë</player><inputs/></replay>`, 'latin1');
  fs.writeFileSync(join(home, 'a.rewind'), bytes);
  await jobs.annotateReplay(join(home, 'a.rewind'), { title: 'Été' });
  expect(jobs.readReplay(join(home, 'a.rewind'))).toMatchObject({ player: 'Zoë', title: 'Été' });
  expect(fs.readFileSync(join(home, 'a.old.rewind'))).toEqual(bytes);
});

describe('a round that has ended', () => {
  test('is listed once, and never as unfinished', async () => {
    const { jobs, save, listed } = setUp();
    await save({ id: 'a', autosave: 'finished' });
    expect(listed('id', 'kept')).toEqual(['a recent']);
    await jobs.enterScore(sampleReplay({ id: 'a' }));
    expect(listed('id', 'kept')).toEqual(['a score']);
  });

  test('passes a title and bookmarks to its proof, which then outlives its row', async () => {
    const { jobs, save } = setUp();
    const { path } = (await jobs.enterScore(sampleReplay({ id: 'a' }))).row;
    await save({ id: 'a', autosave: 'finished', title: 'First win', bookmarks: [4] });
    await jobs.enterScore(sampleReplay({ id: 'a', score: 500 }));
    expect(jobs.board(PURE).top).toMatchObject([{ score: 500 }]);
    expect(jobs.readReplay(path)).toMatchObject({
      title: 'First win',
      bookmarks: [4],
      owner: 'first',
    });
  });

  test('has a row of its own beside others on its seed, one with no id among them', async () => {
    const { jobs, files } = setUp();
    for (const [id, score] of [
      [null, 100],
      ['a', 155],
      ['b', 325],
      ['c', 10],
    ]) {
      await jobs.enterScore(sampleReplay({ id, score }));
    }
    await jobs.renameScore(PURE, { id: 'c', seed: 1 }, 'Cy');
    const rows = jobs.board(PURE).top.map(({ score, name }) => `${score} ${name}`);
    expect([rows, files().length]).toEqual([['325 Zoë', '155 Zoë', '100 Zoë', '10 Cy'], 4]);
  });

  test('stays off the board if the player deleted its row', async () => {
    const { home, jobs } = setUp();
    await jobs.enterScore(sampleReplay());
    fs.rmSync(join(home, 'scores.txt'));
    await jobs.recoverScores();
    expect(jobs.board(PURE).total).toBe(0);
  });
});

describe('a pure round that was put aside', () => {
  const parked = { id: 'a', autosave: 'parked' };

  test('goes on at no cost, from its slot or from the recent rounds', async () => {
    const { jobs, save } = setUp();
    expect(jobs.readReplay((await save(parked)).path).autosave).toBe('parked');
    const { displaced } = await save({ id: 'b', seed: 2 });
    expect(jobs.readReplay(displaced.path).autosave).toBe('parked');
  });

  test.each([
    ['it was played on', { ...parked, frames: 50 }],
    ['it was raced', { id: 'b', ghost: GHOST, rewinds: 1 }],
  ])('costs a rewind if a copy is put back after %s', async (_how, later) => {
    const { jobs, save } = setUp();
    const { path } = await save(parked);
    const early = fs.readFileSync(path);
    await save(later, { frames: 10, rewinds: 0 });
    fs.writeFileSync(path, early);
    expect(jobs.readReplay(path).autosave).toBe('playing');
  });

  test('by release 1 goes on at no cost, once', async () => {
    const { home, jobs, save } = setUp();
    const slot = join(home, 'replays', 'continue-breakout-classic.rewind');
    await jobs.saveReplay(slot, sampleReplay({ autosave: 'parked' }));
    const early = fs.readFileSync(slot);
    await save({ ...parked, game: { ...BREAKOUT, mode: 'arcade' } });
    expect(jobs.readReplay(slot).autosave).toBe('parked');
    await save({ frames: 11 }, { frames: 10, rewinds: 0 });
    fs.writeFileSync(slot, early);
    expect(jobs.readReplay(slot).autosave).toBe('playing');
  });
});
