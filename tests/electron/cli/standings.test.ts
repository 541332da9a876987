import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../../build/project-root';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { MOVES_FOR, writeTry } from '../challenge-files';
import { run as runCommand } from './run';

const GOLDEN = join(PROJECT_ROOT, 'tests/fixtures/golden/pod-chase-classic-1-challenge.rewind');

const run = (...args) => runCommand('standings', ...args);

function folderOf(tries) {
  const folder = scratchFolder();
  for (const [name, fields] of Object.entries(tries)) writeTry(join(folder, name), fields);
  return folder;
}

const rowsOf = async (...args) =>
  JSON.parse((await run(...args, '--json')).out).map(
    ({ board, rank, player, score }) => `${board} ${rank} ${player} ${score}`,
  );

test('a row has every field, with null for what a file does not say', async () => {
  const bare = writeTry(join(scratchFolder(), 'bare.rewind'), { name: null });
  const round = {
    game: 'pod-chase',
    mode: 'classic',
    rules: 1,
    seed: 3895267170,
    board: 'pure',
    rewinds: 0,
  };
  expect(JSON.parse((await run(GOLDEN, bare, '--json')).out)).toEqual([
    {
      ...round,
      challenge: 'friday club',
      rank: 1,
      player: 'Zoë',
      score: 155,
      attempt: 1,
      file: GOLDEN,
    },
    { ...round, challenge: null, rank: 2, player: null, score: 22, attempt: null, file: bare },
  ]);
});

test('a player has one row on a board, and equal scores share a rank', async () => {
  const folder = folderOf({
    a: { player: 'Zoë', moves: MOVES_FOR[22] },
    b: { player: 'ZOE\u0308', moves: MOVES_FOR[125], attempt: 2 },
    'sub/c': { player: 'Bo', moves: MOVES_FOR[125], attempt: 3 },
    d: { player: 'Cy', moves: MOVES_FOR[80] },
    e: { player: 'Cy', moves: MOVES_FOR[73], extra: '<result rewinds="2"/>' },
  });
  expect(await rowsOf(folder)).toEqual([
    'pure 1 ZOE\u0308 125',
    'pure 1 Bo 125',
    'pure 3 Cy 80',
    'rewound 1 Cy 73',
  ]);
  expect(await rowsOf(folder, '--first-try')).toEqual([
    'pure 1 Cy 80',
    'pure 2 Zoë 22',
    'rewound 1 Cy 73',
  ]);
});

test('files with no name never merge, but the same file twice counts once', async () => {
  const folder = folderOf({
    a: { moves: MOVES_FOR[22] },
    b: { moves: MOVES_FOR[73] },
    c: { player: 'Player', moves: MOVES_FOR[80] },
    d: { player: 'player', moves: MOVES_FOR[125] },
  });
  copyFileSync(join(folder, 'a'), join(folder, 'a copy'));
  writeFileSync(
    join(folder, 'b again'),
    `\ufeff${readFileSync(join(folder, 'b'), 'utf8')}`,
    'utf16le',
  );
  expect(await rowsOf(folder, join(folder, 'c'))).toEqual([
    'pure 1 player 125',
    'pure 2 Player 80',
    'pure 3 null 73',
    'pure 4 null 22',
  ]);
});

test('rounds share a table only if their seeds and their levels are equal', async () => {
  const folder = scratchFolder();
  const custom = (player, seed, x) =>
    writeFileSync(
      join(folder, player),
      `<replay format="2" game="pod-chase" mode="custom" rules="1" seed="${seed}"><player>${player}</player>
        <level name="One"><start x="${x}" y="4"/><pod x="${x + 2}" y="5" direction="SW"/></level>
        <inputs><span>E</span></inputs></replay>`,
    );
  [
    ['Al', 7, 5],
    ['Bo', 7, 5],
    ['Cy', 7, 6],
    ['Di', 8, 5],
  ].forEach((args) => custom(...args));
  const tables = (await run(folder)).out.split('\n\n');
  expect(tables.map((table) => table.match(/(?<= {2})(Al|Bo|Cy|Di)$/gm))).toEqual([
    ['Al', 'Bo'],
    ['Cy'],
    ['Di'],
  ]);
});

test.each([
  [{ moves: 'E*49' }, 0, 'The round is unfinished.'],
  [{ extra: '<result ranked="false"/>' }, 0, 'It is a Practice round.'],
  [{ extra: '<options spawnChance="0"/>' }, 0, 'It is a Practice round.'],
  [{ extra: '<result score="9999"/>' }, 1, 'says a score of 9999, and playing it gives 22.'],
  [{ seed: 7 }, 1, 'is played on the seed 3895267170'],
  [{ moves: 'jump' }, 1, 'line 2: "jump"'],
])('%j is left out, with status %i and the table', async (fields, status, reason) => {
  const folder = folderOf({ 'mal.rewind': { player: 'Mal', ...fields } });
  const result = await run(folder, GOLDEN, '--json');
  expect(result).toMatchObject({ status, err: expect.stringContaining(reason) });
  expect(result.err).toContain('mal.rewind');
  expect(JSON.parse(result.out)).toMatchObject([{ player: 'Zoë' }]);
});

test('what is no replay is passed over in a folder, and refused when it is named', async () => {
  const folder = scratchFolder();
  const others = {
    'notes.txt': 'See <replay>',
    'page.html': '<!DOCTYPE html><p>',
    'a.xml': '<pack/>',
    empty: '',
  };
  for (const [name, text] of Object.entries(others)) writeFileSync(join(folder, name), text);
  expect(await run(folder, '--json')).toEqual({ status: 0, out: '[]\n', err: '' });
  for (const name of ['a.xml', 'missing']) {
    expect(await run(join(folder, name))).toMatchObject({
      status: 1,
      err: expect.stringContaining(name),
    });
  }
  writeFileSync(join(folder, basename(GOLDEN)), readFileSync(GOLDEN, 'utf8').slice(0, 200));
  expect(await run(folder)).toMatchObject({ status: 1, err: expect.stringContaining('cut short') });
});

test.each([
  ['=1+1', `"'=1+1"`],
  ['@Al', `"'@Al"`],
  ['007', `"'007"`],
  ['May 4', `"'May 4"`],
  ['Al, "the" Ace', '"Al, ""the"" Ace"'],
  ['Maya R2', 'Maya R2'],
])('the name %s stays text in CSV', async (player, cell) => {
  const [titles, row] = (await run(folderOf({ a: { player } }), '--csv')).out.split('\r\n');
  expect(titles).toBe(
    'game,mode,rules,seed,challenge,board,rank,player,score,rewinds,attempt,file',
  );
  expect(row).toContain(`pod-chase,classic,1,3895267170,friday club,pure,1,${cell},22,0,1,`);
});

test('two formats at once, or no path, is a wrong call', async () => {
  expect([(await run(GOLDEN, '--csv', '--json')).status, (await run()).status]).toEqual([2, 2]);
});
