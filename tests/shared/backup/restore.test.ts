import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { withSettings } from '../../../shared/household';
import { PURE, sampleReplay } from '../../electron/sample-replay';
import { diskWith, entriesOf, filesIn, golden, householdOn } from '../migration/data-folder';
import { installation } from './installation';

const CHALLENGE = { game: 'breakout', mode: 'classic', name: 'friday club' };
const DATE = '2026-12-25T10:30:00.000Z';
const NOTHING = { scores: 0, replays: 0, packs: 0 };
const PACK = '<pack format="1" game="breakout" name="Mine"/>';
const ended = (id, fields) => sampleReplay({ id, autosave: null, ...fields });
const parked = (id, fields) => sampleReplay({ id, seed: 9, autosave: 'parked', ...fields });
const stars = (stage, value) => ({
  kind: 'stars',
  player: 'first',
  subject: `a/b#${stage}`,
  value,
});
const namesOf = ({ household }) => Object.values(household.players).map(({ name }) => name);
const idOf = ({ household }, name) =>
  Object.keys(household.players).find((id) => household.players[id].name === name);
const topOf = async ({ store }) => (await store.boards.board(PURE)).top;
const sealedOwnersOf = async (here) =>
  Promise.all(
    (await topOf(here)).map(async ({ file }) => (await here.store.replays.read(file.token)).owner),
  );

async function family() {
  const old = installation({ first: { name: 'Zoë', keys: { undo: ['U'] } }, ada: 'Ada' });
  const { store, disk } = old;
  await store.finish(ended('z1', { score: 300 }), DATE);
  await store.finish(ended('a1', { owner: 'ada', player: 'Ada', score: 200 }), DATE);
  await store.autosaves.save('round.rewind', parked('z2'));
  const challenge = { name: CHALLENGE.name, attempt: 2, unseen: false };
  await store.finish(ended('z3', { challenge }), DATE);
  await store.keepRecord({ player: 'first', subject: 'a/b#1' }, 3, ended('z4'));
  await store.ledger.merge([stars(1, 3), stars(2, 1)]);
  await disk.write('packs/My Levels.rewindpack', PACK);
  return old;
}

test('the first golden backup restores as it always has', async () => {
  const fresh = installation();
  const { store } = fresh;
  // The fourth replay is the one on the challenge's table.
  expect(await fresh.restore(readFileSync(golden('two-players.rewindbackup')))).toEqual({
    scores: 2,
    replays: 4,
    packs: 1,
  });
  expect(fresh.household.players).toMatchObject({
    first: { name: 'Zoë', keys: { undo: ['U'] } },
    ada: { name: 'Ada' },
  });
  expect(await entriesOf(store, 'stars')).toEqual({ 'pod-chase/par#1': 3, 'pod-chase/par#2': 1 });
  expect(await entriesOf(store, 'played', 'ada')).toEqual({
    'breakout/classic': { rounds: 1, seconds: 75 },
  });
  expect(await sealedOwnersOf(fresh)).toEqual(['first', 'ada']);
  expect(await fresh.unfinished('first')).toMatchObject([{ owner: 'first', autosave: 'parked' }]);
  expect(Object.values(await entriesOf(store, 'tries'))).toMatchObject([{ count: 1 }]);
  expect(await store.tables.contenders([CHALLENGE])).toMatchObject([[{ owner: 'first' }]]);
});

test('on a stranger’s computer everyone keeps what is theirs, and twice is the same as once', async () => {
  const backup = await (await family()).backUp();
  const bobs = installation({ first: 'Bob' });
  const { store } = bobs;
  await store.finish(ended('b1', { player: 'Bob', score: 250 }), DATE);
  await store.autosaves.save('round.rewind', parked('b2', { player: 'Bob' }));
  await bobs.disk.write('packs/My Levels.rewindpack', 'another pack');
  const before = await bobs.files();

  expect(await bobs.restore(backup)).toEqual({ scores: 2, replays: 5, packs: 1 });
  const [zoe, files, household] = [idOf(bobs, 'Zoë'), await bobs.files(), bobs.household];
  expect(namesOf(bobs)).toEqual(['Bob', 'Zoë', 'Ada']);
  for (const [path, text] of Object.entries(before)) expect(files[path], path).toContain(text);
  expect(files['packs/My Levels (2).rewindpack']).toBe(PACK);
  expect((await topOf(bobs)).map(({ owner }) => owner)).toEqual([zoe, 'first', 'ada']);
  expect(await sealedOwnersOf(bobs)).toEqual([zoe, 'first', 'ada']);
  expect(await bobs.unfinished('first')).toMatchObject([{ id: 'b2', owner: 'first' }]);
  expect(await bobs.unfinished(zoe)).toMatchObject([{ id: 'z2', owner: zoe, autosave: 'parked' }]);
  expect(await entriesOf(store, 'stars', zoe)).toEqual({ 'a/b#1': 3, 'a/b#2': 1 });
  expect(await entriesOf(store, 'stars')).toEqual({});
  const { file } = (await entriesOf(store, 'records', zoe))['a/b#1'];
  expect(await store.replays.read(`replays/${file}`)).toMatchObject({ id: 'z4', owner: zoe });
  expect(await store.tables.contenders([CHALLENGE])).toMatchObject([[{ owner: zoe }]]);

  expect(await bobs.restore(backup)).toEqual(NOTHING);
  expect([await bobs.files(), bobs.household]).toEqual([files, household]);
});

test('a restore that is cut short at any write is finished by doing it again', async () => {
  const backup = await (await family()).backUp();
  const whole = installation();
  await whole.restore(backup);
  let writes = 1;
  for (; ; writes++) {
    const here = installation();
    const write = here.disk.write.bind(here.disk);
    let allowed = writes;
    const spy = vi.spyOn(here.disk, 'write');
    spy.mockImplementation((...args) =>
      allowed-- > 0 ? write(...args) : Promise.reject(new Error()),
    );
    if (await here.restore(backup).catch(() => null)) break;
    spy.mockRestore();
    await here.restore(backup);
    expect([await here.files(), here.household]).toEqual([await whole.files(), whole.household]);
  }
  expect(writes).toBeGreaterThan(10);
});

test('one person on two computers gets the better stars, and both unfinished rounds', async () => {
  const laptop = installation({ first: { name: 'zoë', keys: { save: ['U'] } } });
  await laptop.store.ledger.merge([stars(1, 1), stars(2, 2), stars(3, 0)]);
  await laptop.store.autosaves.save('here.rewind', parked('here', { seed: 5 }));
  await laptop.restore(await (await family()).backUp());
  expect(namesOf(laptop)).toEqual(['zoë', 'Ada']);
  expect(laptop.household.players.first.keys).toEqual({ save: ['U'] });
  expect(await entriesOf(laptop.store, 'stars')).toEqual({ 'a/b#1': 3, 'a/b#2': 2, 'a/b#3': 0 });
  const rounds = (await laptop.store.library.list()).filter(({ autosave }) => autosave);
  expect(rounds.map(({ id, use }) => `${id} ${use}`).sort()).toEqual([
    'here to-continue',
    'z2 kept',
  ]);
});

test.each([
  ['a new computer', () => undefined],
  ['one that has a key', ({ store }) => store.replays.key.forWriting()],
])('a player who was restored to %s is known again under a new name', async (_, prepare) => {
  const [backup, here] = [await (await family()).backUp(), installation()];
  await prepare(here);
  await here.restore(backup);
  here.household = withSettings(here.household, 'first', { name: 'Zo' });
  expect(await here.restore(backup)).toEqual(NOTHING);
  expect(namesOf(here)).toEqual(['Zo', 'Ada']);
});

test('a pack that is here under another name is not added', async () => {
  const here = installation();
  await here.disk.write('packs/other.rewindpack', PACK);
  expect(await here.restore(await (await family()).backUp())).toMatchObject({ packs: 0 });
});

test.each([
  ['is still missing', () => undefined],
  ['has been made anew', ({ store }) => store.replays.key.forWriting()],
])('rounds are their players’ own again, if the key was lost and %s', async (_, goOn) => {
  const same = await family();
  const backup = await same.backUp();
  await same.disk.remove('installation.key');
  await goOn(same);
  expect(await sealedOwnersOf(same)).toEqual([null, null]);
  expect(await same.restore(backup)).toEqual(NOTHING);
  expect(await sealedOwnersOf(same)).toEqual(['first', 'ada']);
  expect(await same.unfinished('first')).toMatchObject([{ owner: 'first' }]);
});

test('an old backup brings back a deleted score, but no earlier moment of a round', async () => {
  const same = await family();
  const backup = await same.backUp();
  await same.store.scores.remove(PURE, { id: 'a1', seed: 1 });
  await same.store.scores.rename(PURE, { id: 'z1', seed: 1 }, 'Z', 'first');
  await same.store.autosaves.save(
    'round.rewind',
    parked('z2', { frames: 99, autosave: 'finished' }),
  );
  expect(await same.restore(backup)).toEqual({ ...NOTHING, scores: 1 });
  expect(await topOf(same)).toMatchObject([{ name: 'Z' }, { name: 'Ada', file: {} }]);
  expect(await same.unfinished('first')).toEqual([]);
});

test('a row follows its replay to a new name, and added columns and notes come along', async () => {
  const header = 'game\tmode\tscore\tname\tdate\trewinds\trules\tseed\treplay';
  const scores = (replay) =>
    `Club night\n${header}\tnote\nbreakout\tclassic\t5\tAl\t\t0\t1\t\t${replay}\twow\n`;
  const [old, here] = [installation(), installation()];
  await old.disk.write('scores.txt', scores('A.rewind'));
  await old.disk.write('replays/A.rewind', 'theirs');
  await old.disk.write('replays/notes.txt', 'no replay');
  await here.disk.write('replays/a.rewind', 'ours');
  await here.restore(await old.backUp());
  expect(old.leftOut).toEqual(['notes.txt']);
  expect(await here.files()).toMatchObject({
    'replays/a.rewind': 'ours',
    'replays/A (2).rewind': 'theirs',
    'scores.txt': scores('A (2).rewind'),
  });
  expect(await here.restore(await old.backUp())).toEqual(NOTHING);
});

test('a folder that could not be migrated is backed up whole', async () => {
  const old = installation(undefined, await diskWith(filesIn(golden('release-2-data'))));
  old.household = await householdOn(old.disk);
  const fresh = installation();
  await fresh.restore(await old.backUp());
  expect(await entriesOf(fresh.store, 'stars')).toEqual({ 'pod-chase/par#1': 3 });
  expect(Object.values(await entriesOf(fresh.store, 'tries'))).toMatchObject([{ count: 2 }]);
});

test('a backup is made while the clock says 1970', async ({ onTestFinished }) => {
  vi.useFakeTimers({ now: 0, toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const backup = await (await family()).backUp();
  expect(await installation().restore(backup)).toEqual({ scores: 2, replays: 5, packs: 1 });
});

test('removing a player deletes what was only theirs', async () => {
  const { store } = await family();
  await store.autosaves.save('b.rewind', parked('z5', { title: 'Keep me', ranked: false }));
  await store.autosaves.save('c.rewind', parked('a2', { owner: 'ada' }));
  await store.forget('first', 'Player');
  const ids = (await store.library.list()).map(({ id }) => id);
  expect(ids.sort()).toEqual(['a1', 'a2', 'z1', 'z3', 'z5']);
  expect((await store.boards.board(PURE)).total).toBe(2);
  expect(await entriesOf(store, 'stars')).toEqual({});
});
