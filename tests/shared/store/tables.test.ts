import { expect, test } from 'vitest';
import { decodeText } from '../../../electron/storage/files/decode-text';
import {
  blankLeague,
  withMerged,
  withRoster,
  withSeparated,
} from '../../../shared/challenges/stored-league';
import { seedOf } from '../../../shared/engine/history/challenge';
import { handleOf } from '../../../shared/store/file-handle';
import { Files } from '../../../shared/store/files';
import { MemoryDisk } from '../../../shared/store/memory-disk';
import { Store } from '../../../shared/store/store';

const STROLL = '<level name="Stroll" turns="9"><row>S..*</row></level>';
const OTHER = '<level name="Stroll" turns="9"><row>S.*</row></level>';

function replay(
  player,
  moves,
  { mode = 'classic', name = 'week 1', named = true, levels = '' } = {},
) {
  const seed = seedOf({ game: 'pod-chase', mode, name });
  return `<replay format="2" game="pod-chase" mode="${mode}" rules="1" seed="${seed}">
    <player>${player}</player>${levels}${named ? `<challenge name="${name}"/>` : ''}
    <inputs><span>${moves}</span></inputs></replay>`;
}
const echo = (player, moves, more = {}) =>
  replay(player, moves, { mode: 'echo-custom', levels: STROLL, ...more });

function installation() {
  const disk = new MemoryDisk();
  const store = new Store(new Files(disk, decodeText));
  let job = 0;
  async function handIn(files) {
    const folder = `outside/${++job}/in`;
    for (const [name, text] of Object.entries(files)) await disk.write(`${folder}/${name}`, text);
    for (;;) {
      const { share, added, known, leftOut } = await store.takeIn([handleOf(folder)], job);
      if (share === null) return { added, known, leftOut: leftOut.map(({ reason }) => reason) };
    }
  }
  const tables = async () => store.tables.contenders(await store.tables.challenges());
  const copies = async () => (await disk.list('replays')).length;
  return { store, handIn, tables, copies };
}

test('a round that gives only its seed finds its challenge, even in a later file', async () => {
  const { handIn, tables } = installation();
  const files = {
    'a.rewind': replay('Al', 'N*50', { named: false }),
    'b.rewind': replay('Bo', 'W*50'),
    'c.rewind': replay('Cy', 'W*50', { named: false, name: 'unknown' }),
    'd.rewind': replay('Bo', 'W*50'),
    'e.rewind': replay('Bo', 'W*50', { name: 'week 2' }),
  };
  const leftOut = ['in/c.rewind: The round belongs to no challenge.'];
  expect(await handIn(files)).toEqual({ added: 3, known: 1, leftOut });
  expect(await handIn(files)).toEqual({ added: 0, known: 4, leftOut });
  expect((await tables()).map((rows) => rows.map(({ player }) => player))).toEqual([
    ['Bo', 'Al'],
    ['Bo'],
  ]);
});

test('challenges of one name on different levels stay apart, and each keeps its levels', async () => {
  const { store, handIn, tables } = installation();
  await handIn({ 'a.rewind': echo('Al', 'E*3'), 'b.rewind': echo('', '', { levels: OTHER }) });
  expect((await tables()).map((rows) => rows.length)).toEqual([1, 0]);
  const [first, second] = await store.tables.challenges();
  expect(await store.tables.levelsOf(first)).not.toEqual(await store.tables.levelsOf(second));
});

test('an Echo pack counts the selves of all its levels, and a loss has no row', async () => {
  const { handIn, tables } = installation();
  const { leftOut } = await handIn({
    'a.rewind': echo('Al', 'wait loop E*3 wait E*2', { levels: STROLL + OTHER }),
    'b.rewind': echo('Bo', 'loop*9', { levels: STROLL + OTHER }),
  });
  expect(await tables()).toMatchObject([[{ player: 'Al', win: { selves: 3, turns: 6 } }]]);
  expect(leftOut).toEqual(['in/b.rewind: The round was lost, and only a win is ranked.']);
});

test('only the best of the rounds on a level is kept, when they belong to no challenge', async () => {
  const { store, handIn, copies } = installation();
  const loose = { named: false };
  await handIn({
    'a.rewind': echo('Al', 'loop E*3', loose),
    'b.rewind': echo('Bo', 'wait E*3', loose),
  });
  await handIn({ 'c.rewind': echo('Cy', 'E*3', loose), 'd.rewind': echo('Di', 'E*3', loose) });
  const [best] = (await store.ledger.read()).all('friends-bests');
  expect([best.value, await copies()]).toMatchObject([{ name: 'Cy', win: { turns: 3 } }, 1]);
});

test('merged spellings outlast a new roster, unless that gives them to another member', () => {
  const merged = withMerged(withMerged(blankLeague('a'), 'Zoe', 'Zoë M'), 'Sam', 'Sam B');
  const league = withRoster(merged, [['zoe'], ['Sam B'], ['Sam C', 'Sam']]);
  expect(league.members).toEqual(['zoe', 'Sam B', 'Sam C']);
  expect(league.spellings).toEqual([['zoe', 'Zoë M'], ['Sam B'], ['Sam C', 'Sam']]);
  expect(withSeparated(league, 'zoë m').spellings[0]).toEqual(['zoe']);
  expect(withMerged(league, 'Sam C', 'Sam B')).toMatchObject({
    members: ['zoe', 'Sam B'],
    spellings: [
      ['zoe', 'Zoë M'],
      ['Sam B', 'Sam C', 'Sam'],
    ],
  });
});
