import { describe, expect, test } from 'vitest';
import { seedOf } from '../../../shared/engine/history/challenge';
import { migrate } from '../../../shared/migration/migrate';
import { needsMigration } from '../../../shared/migration/needs-migration';
import { fileRefusal } from '../../../shared/store/disk';
import { sampleReplay } from '../../electron/sample-replay';
import { diskWith, entriesOf, filesIn, golden, householdOn, storeOn, textsOn } from './data-folder';

const TOUR = { game: 'breakout', mode: 'arcade', rules: 1 };
const isNeeded = async (disk) => needsMigration(disk, await householdOn(disk));

/** A disk on which some methods fail, once they have been called so often. */
function failing(disk, methods, allowed) {
  const faulty = Object.create(disk);
  for (const method of methods) {
    faulty[method] = (path, content) =>
      allowed-- > 0
        ? disk[method](path, content)
        : Promise.reject(fileRefusal(path, 'saved', 'The disk is full.'));
  }
  return faulty;
}

async function migrated(files, replays = {}) {
  const disk = await diskWith(files);
  for (const [name, fields] of Object.entries(replays))
    await storeOn(disk).replays.write(`replays/${name}`, sampleReplay(fields));
  const warnings = await migrate(storeOn(disk));
  expect(await isNeeded(disk)).toBe(false);
  return { disk, store: storeOn(disk), warnings };
}

describe.each([
  ['release 1', filesIn(golden('release-1-data'))],
  ['release 2', filesIn(golden('release-2-data'))],
  ['release 2 with no Pure rounds', { ...filesIn(golden('release-2-data')), 'parked.txt': '' }],
])('the folder of %s', (name, files) => {
  test('ends the same, whichever write the migration is killed at', async () => {
    const { 'settings.last.json': _, ...whole } = await textsOn((await migrated(files)).disk);
    let writes = 0;
    for (; ; writes++) {
      const disk = await diskWith(files);
      const warnings = await migrate(storeOn(failing(disk, ['write', 'remove'], writes)));
      if (warnings.length === 0) break;
      if (await isNeeded(disk)) expect(await migrate(storeOn(disk))).toEqual([]);
      const { 'settings.last.json': _, ...after } = await textsOn(disk);
      expect(after, `after ${writes} writes`).toEqual(whole);
    }
    expect(writes).toBeGreaterThan(5);
  });

  test('loses no file', async () => {
    const kept = Object.values(await textsOn((await migrated(files)).disk));
    for (const [path, bytes] of Object.entries(files)) expect(kept, path).toContain(String(bytes));
  });
});

test('a disk that fills up at any point leaves the old files as they were, and that is said', async () => {
  const files = filesIn(golden('release-2-data'));
  const before = await textsOn(await diskWith(files));
  let writes = 0;
  for (; ; writes++) {
    const disk = await diskWith(files);
    const warnings = await migrate(storeOn(failing(disk, ['write'], writes)));
    if (warnings.length === 0) break;
    expect(warnings).toEqual([expect.stringMatching(/The disk is full. Nothing is lost/)]);
    expect(await textsOn(disk)).toMatchObject(before);
  }
  expect(writes).toBeGreaterThan(10);
});

test('a new folder needs no migration, and one with only an old autosave does', async () => {
  expect(await isNeeded(await diskWith())).toBe(false);
  expect(await isNeeded(await diskWith({ 'settings.json': '{"name": "Al"}' }))).toBe(false);
  expect(await isNeeded(await diskWith({ 'replays/match.rewind': '' }))).toBe(false);
  expect(await isNeeded(await diskWith({ 'replays/continue-a-b.rewind': '' }))).toBe(true);
});

describe('tries', () => {
  const record = (name, fields = {}) => {
    const challenge = { game: 'boxball', mode: 'classic', name };
    const used = { player: 'first', attempts: 2, played: true, onTheDay: false };
    const changed = '2026-11-02T10:00:00.000Z';
    return { ...challenge, seed: seedOf(challenge), ...used, changed, ...fields };
  };
  const listOf = (...records) =>
    `[\n${records.map((each) => JSON.stringify(each)).join(',\n')}\n]\n`;
  async function counts(content) {
    const { store, warnings } = await migrated({ 'challenges/tries.json': content });
    const tries = Object.values(await entriesOf(store, 'tries'));
    return [tries.map(({ challenge, count }) => `${challenge.name} ${count}`), ...warnings];
  }

  test('one that was used up only by watching counts as none', async () => {
    const watched = { attempts: 1, played: false };
    const text = listOf(record('a {'), record('b', watched), record('c', { name: null }));
    expect(await counts(text)).toEqual([['a { 2', 'b 0']]);
  });

  test.each([
    ['with no record', listOf(), []],
    ['laid out by an editor', filesIn(golden('.'))['tries.json'], ['friday club 2']],
    ['in UTF-16', Buffer.from(`\ufeff${listOf(record('fête'))}`, 'utf16le'), ['fête 2']],
    ['with a mark and CRLF', `\ufeff${listOf(record('a'))}`.replaceAll('\n', '\r\n'), ['a 2']],
  ])('a file %s reads whole', async (_, content, expected) => {
    expect(await counts(content)).toEqual([expected]);
  });

  test('a bad field, or a file cut short, costs one record, which is named', async () => {
    const text = listOf(record('a'), record('b', { attempts: '2' }), record('c'), record('d'));
    expect(await counts(text.slice(0, -20))).toEqual([
      ['a 2', 'c 2'],
      expect.stringContaining('("b", "d")'),
    ]);
  });

  test('a stray byte costs one record, and garbles no other', async () => {
    const bytes = Buffer.from(listOf(record('fête'), record('olé', { name: 'ol?' })));
    bytes[bytes.indexOf('?')] = 0xe9;
    expect(await counts(bytes)).toEqual([['fête 2'], expect.stringContaining('damaged ("ol')]);
  });
});

test('a bad id or figure in the settings costs no player, and no other figure', async () => {
  const odile = { name: 'Odile', progress: { 'pod-chase/par': { 1: 3, 2: 9 } } };
  const players = { P3: odile, '../a': { name: 'Al' } };
  const { disk, store, warnings } = await migrated({
    'settings.json': JSON.stringify({ name: 'Mira', players }),
    'level-bests/p3.txt': 'boxball-0a\t1\t70\nboxball-0b\t1\tx\n',
  });
  const names = Object.values((await householdOn(disk)).players).map(({ name }) => name);
  expect(names).toEqual(['Mira', 'Odile', 'Al']);
  expect(await entriesOf(store, 'stars', 'p3')).toEqual({ 'pod-chase/par#1': 3 });
  expect(await entriesOf(store, 'bests', 'p3')).toEqual({ 'boxball/custom#boxball-0a': 70 });
  expect(warnings.join()).toMatch(/Odile: progress.*p3.txt was partly damaged \(line 2\)/);
});

test('a round goes on Pure only if parked.txt had it as it stands', async () => {
  const parked = (id) => ({ id, autosave: 'parked' });
  const { store } = await migrated(
    { 'parked.txt': 'first breakout/classic 1 a 10 0\r\nfirst breakout/classic 1 b 99 0\r\n' },
    {
      'continue-breakout-classic.rewind': parked('b'),
      'recent-4-breakout-classic.rewind': parked('a'),
    },
  );
  const read = (name) => store.replays.read(`replays/${name}-breakout-classic.rewind`);
  expect(await read('continue')).toMatchObject({ owner: 'first', autosave: 'playing' });
  expect(await read('recent-4')).toMatchObject({ owner: 'first', autosave: 'parked' });
  expect(Object.values(await entriesOf(store, 'recent'))).toMatchObject([{ order: 4 }]);
});

test.each([
  ['a level on its own', { ranked: false }, 'stage'],
  ['a run', {}, undefined],
  ['a slow run', { ranked: false, slowed: true }, undefined],
  ['a round that was taken over', { ranked: false, takenOver: true }, undefined],
])('%s goes on as what it was', async (_, fields, purpose) => {
  const name = 'continue-breakout-arcade_practice.rewind';
  const { store } = await migrated({}, { [name]: { game: TOUR, ...fields } });
  const round = await store.replays.read(`replays/${name}`);
  expect([round.owner, round.purpose]).toEqual(['first', purpose]);
});

test('a score that a crash kept out of the score file is entered', async () => {
  const name = '2026-12-25-breakout-0a1b.rewind';
  const { store } = await migrated(
    { [`replays/.${name}.pending`]: '' },
    { [name]: { autosave: null } },
  );
  await store.repair();
  expect((await store.scoreFile.read()).rows()).toMatchObject([{ score: 100, replay: name }]);
});
