import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { PURE, sampleReplay } from '../sample-replay';
import { installation } from './installation';

const GOLDEN = fileURLToPath(
  new URL('../../fixtures/golden/two-players.rewindbackup', import.meta.url),
);
const CHALLENGE = { game: 'breakout', mode: 'classic', name: 'friday club' };
const NOTHING = { scores: 0, replays: 0, packs: 0 };
const ended = (id, fields) => sampleReplay({ id, autosave: null, ...fields });
const parked = (id, fields) => sampleReplay({ id, seed: 9, autosave: 'parked', ...fields });
const namesOf = ({ roster }) => Object.values(roster.players).map(({ name }) => name);
const idOf = ({ roster }, name) =>
  Object.keys(roster.players).find((id) => roster.players[id].name === name);

async function household() {
  const old = installation({
    first: { name: 'Zoë', progress: { 'pod-chase/par': { 1: 3, 2: 1 } }, keys: { undo: ['U'] } },
    ada: { name: 'Ada', played: { 'breakout/classic': { rounds: 1, seconds: 75 } } },
  });
  await old.jobs.enterScore(ended('z1', { score: 300 }));
  await old.jobs.enterScore(ended('a1', { owner: 'ada', player: 'Ada', score: 200 }));
  await old.jobs.autosave(parked('z2'), null);
  const challenge = await old.jobs.beginTry(CHALLENGE, 'first');
  await old.jobs.enterTry(ended('z3', { challenge }));
  old.write('packs/mine.rewindpack', '<pack format="1" game="breakout" name="Mine"/>');
  old.write('level-bests/first.txt', 'abc\t1\t50\n');
  old.write('records/first/pod-chase-par-1-2.3.rewind', 'a record');
  return old;
}

test('the golden backup restores as it always has', async () => {
  const fresh = installation();
  expect(await fresh.restore(GOLDEN)).toEqual({ scores: 2, replays: 3, packs: 1 });
  expect(fresh.roster.players).toMatchObject({
    first: { name: 'Zoë', progress: { 'pod-chase/par': { 1: 3, 2: 1 } }, keys: { undo: ['U'] } },
    ada: { name: 'Ada', played: { 'breakout/classic': { rounds: 1, seconds: 75 } } },
  });
  const { top } = fresh.jobs.board(PURE);
  expect(top.map(({ path }) => fresh.jobs.readReplay(path).owner)).toEqual(['first', 'ada']);
  const [{ path }] = fresh.jobs.listUnfinished();
  expect(fresh.jobs.readReplay(path)).toMatchObject({ owner: 'first', autosave: 'parked' });
  expect(await fresh.jobs.tries()).toMatchObject([{ player: 'first', attempts: 1 }]);
  expect(fresh.jobs.contenders(CHALLENGE)).toMatchObject([{ owner: 'first' }]);
});

test('on a stranger’s computer everyone keeps what is theirs, and twice is the same as once', async () => {
  const backup = await (await household()).backUp();
  const bobs = installation({ first: 'Bob' });
  await bobs.jobs.enterScore(ended('b1', { player: 'Bob', score: 250 }));
  await bobs.jobs.autosave(parked('b2', { player: 'Bob' }), null);
  bobs.write('packs/mine.rewindpack', 'another pack');
  bobs.write('level-bests/first.txt', 'abc\t1\t7\n');
  const { 'scores.txt': scores, 'parked.txt': list, ...before } = bobs.files();

  expect(await bobs.restore(backup)).toEqual({ scores: 2, replays: 3, packs: 1 });
  const zoe = idOf(bobs, 'Zoë');
  expect(namesOf(bobs)).toEqual(['Bob', 'Zoë', 'Ada']);
  expect(bobs.files()).toMatchObject({
    ...before,
    'scores.txt': expect.stringContaining(scores),
    'parked.txt': expect.stringContaining(list),
    [`records/${zoe}/pod-chase-par-1-2.3.rewind`]: 'a record',
    [`level-bests/${zoe}.txt`]: 'abc\t1\t50\n',
  });
  expect(bobs.jobs.board(PURE).top.map(({ owner }) => owner)).toEqual([zoe, 'first', 'ada']);
  const unfinished = bobs.jobs.listUnfinished().map(({ path }) => bobs.jobs.readReplay(path));
  expect(unfinished.map(({ id, owner, autosave }) => [id, owner, autosave]).sort()).toEqual([
    ['b2', 'first', 'parked'],
    ['z2', zoe, 'parked'],
  ]);
  expect(await bobs.jobs.tries()).toMatchObject([{ player: zoe }]);
  expect(bobs.jobs.contenders(CHALLENGE)).toMatchObject([{ owner: zoe }]);

  const [files, roster] = [bobs.files(), bobs.roster];
  expect(await bobs.restore(backup)).toEqual(NOTHING);
  expect([bobs.files(), bobs.roster]).toEqual([files, roster]);
});

test('one person on two computers gets the better stars, and both unfinished rounds', async () => {
  const laptop = installation({
    first: {
      name: 'zoë',
      progress: { 'pod-chase/par': { 1: 1, 2: 2, 3: 0 } },
      keys: { save: ['U'] },
    },
  });
  await laptop.jobs.autosave(parked('here', { seed: 5 }), null);
  await laptop.restore(await (await household()).backUp());
  expect(namesOf(laptop)).toEqual(['zoë', 'Ada']);
  const { progress, keys } = laptop.roster.players.first;
  expect([progress, keys]).toEqual([{ 'pod-chase/par': { 1: 3, 2: 2, 3: 0 } }, { save: ['U'] }]);
  const rounds = laptop.jobs.listLibrary().filter(({ autosave }) => autosave === 'parked');
  expect(rounds.map(({ id, kept }) => `${id} ${kept}`).sort()).toEqual([
    'here continue',
    'z2 kept',
  ]);
});

test('an old backup brings back a deleted score, but no earlier moment of a round', async () => {
  const same = await household();
  const backup = await same.backUp();
  await same.jobs.removeScores(PURE, { id: 'a1', seed: 1 });
  await same.jobs.renameScore(PURE, { id: 'z1', seed: 1 }, 'Z');
  await same.jobs.autosave(parked('z2', { frames: 99 }), { frames: 10, rewinds: 0 });
  expect(await same.restore(backup)).toEqual({ ...NOTHING, scores: 1 });
  expect(same.jobs.board(PURE).top).toMatchObject([
    { name: 'Z' },
    { name: 'Ada', path: expect.any(String) },
  ]);
});

test('a row follows its replay to a new name, and added columns and notes come along', async () => {
  const header = 'game\tmode\tscore\tname\tdate\trewinds\trules\tseed\treplay';
  const [old, here] = [installation(), installation()];
  old.write(
    'scores.txt',
    `Club night\n${header}\tnote\nbreakout\tclassic\t5\tAl\t\t0\t1\t\tA.rewind\twow\n`,
  );
  old.write('replays/A.rewind', 'theirs');
  old.write('replays/notes.txt', 'no replay');
  here.write('replays/a.rewind', 'ours');
  expect((await old.jobs.makeBackup(old.roster)).leftOut).toEqual(['notes.txt']);
  await here.restore(await old.backUp());
  expect(here.files()).toEqual({
    'replays/a.rewind': 'ours',
    'replays/A (2).rewind': 'theirs',
    'scores.txt': `Club night\n${header}\tnote\nbreakout\tclassic\t5\tAl\t\t0\t1\t\tA (2).rewind\twow\n`,
  });
  expect(await here.restore(await old.backUp())).toEqual(NOTHING);
});

test('removing a player deletes what was only theirs', async () => {
  const home = await household();
  await home.jobs.autosave(parked('z4', { title: 'Keep me', ranked: false }), null);
  await home.jobs.autosave(parked('a2', { owner: 'ada' }), null);
  await home.jobs.forgetPlayer('first', 'Player');
  expect(
    home.jobs
      .listLibrary()
      .map(({ id }) => id)
      .sort(),
  ).toEqual(['a1', 'a2', 'z1', 'z4']);
  expect(home.jobs.board(PURE).total).toBe(2);
  expect(await home.jobs.tries()).toMatchObject([{ player: null }]);
  expect(Object.keys(home.files()).join()).not.toContain('level-bests');
});
