import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { createJobs } from '../../../electron/storage/jobs';
import { unixOnly } from '../../e2e/harness/platform';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { sampleReplay } from '../sample-replay';

const BOXBALL = { game: 'boxball', mode: 'classic', rules: 1 };

function setUp() {
  const home = scratchFolder();
  const jobs = createJobs(home);
  const kept = (how) => jobs.listLibrary().filter((entry) => entry.kept === how);
  const framesOf = (how) =>
    kept(how)
      .map(({ frames }) => frames)
      .sort((a, b) => a - b);
  return { jobs, framesOf, inLibrary: (name) => join(home, 'replays', name) };
}

test('each mode has one slot, and only a new round displaces what is in it', async () => {
  const { jobs, framesOf } = setUp();
  await jobs.autosave(sampleReplay({ frames: 1 }), null);
  await jobs.autosave(sampleReplay({ frames: 2 }), { frames: 1, rewinds: 0 });
  await jobs.autosave(sampleReplay({ frames: 3, game: BOXBALL }), null);
  expect([framesOf('continue'), framesOf('recent')]).toEqual([[2, 3], []]);
  await jobs.autosave(sampleReplay({ frames: 4 }), null);
  expect([framesOf('continue'), framesOf('recent')]).toEqual([[3, 4], [2]]);
});

test('a round on another seed displaces the old one, though its first autosave failed', async () => {
  const { jobs, framesOf } = setUp();
  await jobs.autosave(sampleReplay({ frames: 1, seed: 1 }), null);
  await jobs.autosave(sampleReplay({ frames: 2, seed: 2 }), { frames: 1, rewinds: 0 });
  expect([framesOf('continue'), framesOf('recent')]).toEqual([[2], [1]]);
});

test('the last 20 displaced rounds stay, beside scores and the user’s own files', async () => {
  const { jobs, framesOf, inLibrary } = setUp();
  await jobs.enterScore(sampleReplay({ frames: 100 }));
  const lookalike = inLibrary('recent-1-breakout-classic.rewind');
  await jobs.saveReplay(lookalike, sampleReplay({ frames: 101, autosave: null }));
  await jobs.saveReplay(inLibrary('recent-2-mine.rewind'), sampleReplay({ frames: 102 }));
  fs.writeFileSync(inLibrary('recent-3-breakout-classic.rewind'), 'not a replay');
  for (let frames = 1; frames <= 25; frames++) await jobs.autosave(sampleReplay({ frames }), null);

  expect(framesOf('recent')).toEqual(Array.from({ length: 20 }, (_, index) => index + 5));
  expect(['continue', 'score', 'other'].map(framesOf)).toEqual([[25], [100], [101, 102]]);
  expect(fs.existsSync(inLibrary('recent-3-breakout-classic.rewind'))).toBe(true);
});

test('rounds on levels of one’s own push out no round of another mode', async () => {
  const { jobs, framesOf } = setUp();
  const game = { game: 'breakout', mode: 'custom', rules: 1 };
  for (const frames of [100, 101]) await jobs.autosave(sampleReplay({ frames }), null);
  for (let frames = 1; frames <= 22; frames++)
    await jobs.autosave(sampleReplay({ game, frames }), null);
  expect(framesOf('recent')).toEqual([...Array.from({ length: 20 }, (_, index) => index + 2), 100]);
});

test('the unfinished rounds are the slots still playing or parked, last played first', async () => {
  const { jobs } = setUp();
  const games = () =>
    jobs.listUnfinished().map(({ definition, autosave }) => `${definition.id.game} ${autosave}`);
  expect(games()).toEqual([]);
  fs.utimesSync(
    (await jobs.autosave(sampleReplay({ game: BOXBALL, autosave: 'parked' }), null)).path,
    1,
    1,
  );
  await jobs.autosave(sampleReplay(), null);
  expect(games()).toEqual(['breakout playing', 'boxball parked']);
  await jobs.autosave(sampleReplay({ autosave: 'finished' }), null);
  expect(games()).toEqual(['boxball parked']);
});

test('the list knows replays by content, newest first, and notices a change', async () => {
  const { jobs, inLibrary } = setUp();
  await jobs.saveReplay(inLibrary('a.rewind'), sampleReplay());
  const byHand =
    '<replay format="1" game="breakout" mode="classic" rules="1" seed="1"><inputs/></replay>';
  fs.writeFileSync(inLibrary('by hand.xml'), byHand);
  fs.utimesSync(inLibrary('by hand.xml'), 86_400, 86_400);
  fs.writeFileSync(inLibrary('notes.rewind'), 'not a replay');
  fs.mkdirSync(inLibrary('folder.rewind'));
  expect(jobs.listLibrary()).toMatchObject([
    { player: 'Zoë', score: 100, date: '2026-12-25T10:30:00Z' },
    { player: '', score: null, date: '1970-01-02T00:00:00.000Z' },
  ]);
  await jobs.saveReplay(inLibrary('a.rewind'), sampleReplay({ recorded: '1970-01-01T00:00:00Z' }));
  expect(jobs.listLibrary().map(({ path }) => basename(path))).toEqual(['by hand.xml', 'a.rewind']);
});

test('only the installation that recorded a round knows it as its own', async () => {
  const [here, elsewhere] = [setUp().jobs, setUp().jobs];
  const { path } = await here.autosave(sampleReplay(), null);
  await elsewhere.autosave(sampleReplay(), null);
  expect([here.readReplay(path).owner, elsewhere.readReplay(path).owner]).toEqual(['first', null]);
});

test.runIf(unixOnly('named pipes'))('what is no ordinary file, or too large, is not read', () => {
  const { jobs } = setUp();
  const at = join.bind(null, scratchFolder());
  fs.mkdirSync(at('folder'));
  execFileSync('mkfifo', [at('pipe')]);
  fs.writeFileSync(at('huge'), '');
  fs.truncateSync(at('huge'), 64 * 1024 * 1024 + 1);
  expect(() => jobs.readReplay(at('folder'))).toThrow(/^folder could not be read: it is a folder/);
  expect(() => jobs.readReplay(at('pipe'))).toThrow('a device or a pipe');
  expect(() => jobs.readReplay(at('huge'))).toThrow('over the limit of 64 MB');
  expect(() => jobs.readReplay(at('gone'))).toThrow('moved or deleted');
});
