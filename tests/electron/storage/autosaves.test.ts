import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Line } from '../../../shared/engine/history/line';
import { beginRound } from '../../../shared/engine/history/round';
import { findGame } from '../../../shared/games/registry';
import { toReplay } from '../../../shared/replay/to-replay';
import { input } from '../../players/player';
import { BREAKOUT, PURE, sampleReplay } from '../sample-replay';
import { storeAt } from '../store-at';

const STUDIO = { game: 'shapes', mode: 'studio', rules: 1 };
const BOXBALL = { game: 'boxball', mode: 'classic', rules: 1 };
const GHOST = { id: null, player: 'Al', track: sampleReplay().main };

function setUp() {
  const store = storeAt();
  let files = 0;
  const listed = async (...fields) =>
    (await store.library.list()).map((entry) => fields.map((f) => entry[f]).join(' ')).sort();
  return {
    store,
    listed,
    save: (fields, name = `round-${++files}.rewind`) =>
      store.autosaves.save(name, sampleReplay(fields)),
    framesOf: async (use) =>
      (await store.library.list())
        .flatMap((entry) => (entry.use === use ? entry.frames : []))
        .sort((a, b) => a - b),
  };
}

test('another mode, practice, a race and another player each have a slot, and displace nothing', async () => {
  const { save, listed } = setUp();
  for (const fields of [
    {},
    { game: BOXBALL },
    { ranked: false },
    { ghost: GHOST },
    { owner: 'bo' },
  ])
    expect(await save(fields)).toBeNull();
  expect(await listed('slot', 'owner')).toEqual([
    'main bo',
    'main first',
    'main first',
    'practice first',
    'race first',
  ]);
});

test('only a new round displaces what is in a slot, and one that goes on changes places with it', async () => {
  const { save, listed } = setUp();
  await save({ id: 'a', frames: 4 }, 'a.rewind');
  expect(await save({ id: 'a', frames: 5 }, 'a.rewind')).toBeNull();
  expect(await save({ id: 'b', frames: 1 })).toMatchObject({ id: 'a', use: 'recent' });
  await save({ id: 'a', frames: 6 }, 'a.rewind');
  expect(await listed('id', 'frames', 'use')).toEqual(['a 6 to-continue', 'b 1 recent']);
});

test('a round that is slowed leaves its slot for that of practice', async () => {
  const { store, save } = setUp();
  await save({}, 'a.rewind');
  await save({ slowed: true }, 'a.rewind');
  expect(await store.autosaves.unfinished('first')).toMatchObject([{ slot: 'practice' }]);
});

test('going on from an earlier copy of a round keeps the later one', async () => {
  const { save, listed } = setUp();
  await save({ id: 'a', frames: 9 });
  await save({ id: 'a', frames: 3, rewinds: 1 });
  expect(await listed('frames', 'use')).toEqual(['3 to-continue', '9 recent']);
});

test('the last 20 displaced rounds stay, beside scores and the user’s own files', async () => {
  const { store, save, framesOf } = setUp();
  await store.end(sampleReplay({ frames: 100 }));
  await store.replays.write(
    'replays/recent-1-breakout-classic.rewind',
    sampleReplay({ frames: 101 }),
  );
  fs.writeFileSync(join(store.home, 'replays', 'notes.rewind'), 'not a replay');
  for (let frames = 1; frames <= 25; frames++) await save({ frames });

  expect(await framesOf('recent')).toEqual(Array.from({ length: 20 }, (_, index) => index + 5));
  expect(await Promise.all(['to-continue', 'score', 'kept'].map(framesOf))).toEqual([
    [25],
    [100],
    [101],
  ]);
  expect(fs.existsSync(join(store.home, 'replays', 'notes.rewind'))).toBe(true);
});

test('rounds on levels of one’s own push out no round of another mode', async () => {
  const { save, framesOf } = setUp();
  const game = { ...BREAKOUT, mode: 'custom' };
  for (const frames of [100, 101]) await save({ frames });
  for (let frames = 1; frames <= 22; frames++) await save({ game, frames });
  expect(await framesOf('recent')).toEqual([
    ...Array.from({ length: 20 }, (_, index) => index + 2),
    100,
  ]);
});

test('a drawing, a round with a title and another player’s outlast any number of others', async () => {
  const { store, save, listed } = setUp();
  for (const id of ['drawing', 'next-drawing']) await save({ id, game: STUDIO });
  for (const id of ['bos', 'bos-next']) await save({ id, owner: 'bo' });
  await save({ id: 'titled', title: 'Close call' });
  await save({ id: 'titled-later' });
  await store.replays.annotate((await save({})).file.token, { title: 'Later' });
  for (let seed = 0; seed < 22; seed++) await save({ seed });

  const all = await listed('id', 'use');
  expect(all.filter((line) => line !== ' recent')).toEqual([
    ' to-continue',
    'bos recent',
    'bos-next to-continue',
    'drawing kept',
    'next-drawing to-continue',
    'titled kept',
    'titled-later kept',
  ]);
  expect(all.filter((line) => line === ' recent')).toHaveLength(20);
});

test('no replay is deleted while the score file cannot be read', async () => {
  const { store, save } = setUp();
  fs.mkdirSync(join(store.home, 'scores.txt'));
  for (let seed = 0; seed < 23; seed++) await save({ seed });
  expect(await store.library.list()).toHaveLength(23);
});

test('the unfinished rounds are the player’s own, the last played first', async () => {
  const { store, save } = setUp();
  const games = async () =>
    (await store.autosaves.unfinished('first')).map(
      ({ definition, autosave }) => `${definition.id.game} ${autosave}`,
    );
  expect(await games()).toEqual([]);
  await save({ game: BOXBALL, autosave: 'parked' }, 'old.rewind');
  fs.utimesSync(join(store.home, 'replays', 'old.rewind'), 1, 1);
  await save({ owner: 'bo' });
  await save({}, 'new.rewind');
  expect(await games()).toEqual(['breakout playing', 'boxball parked']);
  await save({ autosave: 'finished' }, 'new.rewind');
  expect(await games()).toEqual(['boxball parked']);
});

describe('an autosave that holds only what is new', () => {
  // With no serve, a round of Breakout lasts for ever.
  const game = findGame(BREAKOUT);
  const moves = (count, y) =>
    Array.from({ length: count }, (_, i) => input({ pointer: { x: i % 797, y } }));
  const autosave = (line, known) => ({
    ...toReplay({ ...beginRound(game, { seed: 1, player: '', recorded: null }), line }, known),
    autosave: 'playing',
  });
  const start = Line.begin(game, 1).play(moves(1900, 1));
  const longer = start.play(moves(700, 2));

  test('adds up to the whole round, through a rewind and a new storage thread', async () => {
    let store = storeAt();
    const sent = [];
    for (const [line, known] of [
      [start, 0],
      [longer, 1900],
      [longer, 2600],
      [longer.take(1250).play(moves(10, 3)), 1250],
    ]) {
      if (known === 2600) store = storeAt(store.home);
      await store.autosaves.save('a.rewind', autosave(line, known));
      expect((await store.replays.read('replays/a.rewind')).main).toEqual(autosave(line, 0).main);
      sent.push(autosave(line, known).main.at);
    }
    expect(sent).toEqual([0, 1800, 2400, 1200]);
  });

  test('is refused if its start never arrived', async () => {
    const { autosaves } = storeAt();
    await autosaves.save('a.rewind', autosave(start.take(5), 0));
    await expect(autosaves.save('a.rewind', autosave(longer, 1900))).rejects.toThrow(
      'A part of the round is missing.',
    );
  });
});

describe('a round that has ended', () => {
  test('with no score stays among the recent rounds', async () => {
    const { save, listed } = setUp();
    await save({ id: 'a', autosave: 'finished' });
    expect(await listed('id', 'use')).toEqual(['a recent']);
  });

  test('is listed once, also when its score is deleted, and is gone when its replay is', async () => {
    const { store, save, listed } = setUp();
    await save({ id: 'a', frames: 5 }, 'a.rewind');
    const { row } = await store.end(sampleReplay({ id: 'a' }));
    await save({ id: 'a', autosave: 'finished' }, 'a.rewind');
    expect(await listed('id', 'use')).toEqual(['a score']);
    await store.scores.remove(PURE, null);
    expect(await listed('id', 'use')).toEqual(['a kept']);
    fs.rmSync(join(store.home, row.file.token));
    expect([await listed('id'), await store.autosaves.unfinished('first')]).toEqual([[], []]);
  });

  test('passes a title and bookmarks to its score’s replay, which then outlives its row', async () => {
    const { store, save } = setUp();
    const { file } = (await store.end(sampleReplay({ id: 'a' }))).row;
    await save({ id: 'a', autosave: 'finished', title: 'First win', bookmarks: [4] });
    await store.end(sampleReplay({ id: 'a', score: 500 }));
    expect((await store.boards.board(PURE)).top).toMatchObject([{ score: 500 }]);
    expect(await store.replays.read(file.token)).toMatchObject({
      title: 'First win',
      bookmarks: [4],
      owner: 'first',
    });
  });

  test('is never played over', async () => {
    const { store, save } = setUp();
    const { row } = await store.end(sampleReplay());
    await expect(save({ frames: 3 }, row.replay)).rejects.toThrow('Another replay has that name');
  });
});
