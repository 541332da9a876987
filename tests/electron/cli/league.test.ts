import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seedOf } from '../../../shared/engine/history/challenge';
import { scratchFolder } from '../../e2e/harness/scratch-folder';
import { FRIDAY, MOVES_FOR, writeTry } from '../challenge-files';
import { run } from './run';

const WEEK_2 = { name: 'week 2', seed: seedOf({ ...FRIDAY, name: 'week 2' }) };

/** Two weeks. On Friday, Bo has 125, Zoe 80 and, with a rewind, Cy 73. In week 2 Zoë M is alone. */
function term() {
  const folder = scratchFolder();
  const write = (name, fields) => writeTry(join(folder, `${name}.rewind`), fields);
  write('1/bo', { player: 'Bo', moves: MOVES_FOR[125], attempt: 2 });
  write('1/zoe', { player: 'Zoe', moves: MOVES_FOR[80] });
  write('1/cy', { player: 'Cy', moves: MOVES_FOR[73], extra: '<result rewinds="1"/>' });
  write('2/zoe', { player: 'Zoë M', moves: 'N*50', ...WEEK_2 });
  return { folder, write };
}

async function leagueOf(...args) {
  const { out, ...rest } = await run('standings', ...args, '--league', '--json');
  return { rows: JSON.parse(out).map((row) => Object.values(row).join(' ')), ...rest };
}

function rosterOf(content) {
  const path = join(scratchFolder(), 'class.csv');
  writeFileSync(path, content);
  return path;
}

test('a league adds up the challenges, and each flag narrows what counts', async () => {
  const { folder } = term();
  expect(await leagueOf(folder)).toEqual({
    rows: ['1 Bo 100 1', '1 Zoë M 100 1', '3 Zoe 64 1', '4 Cy 58 1'],
    status: 0,
    err: '',
  });
  expect((await leagueOf(folder, '--pure')).rows).not.toContain('4 Cy 58 1');
  const firsts = ['1 Zoe 100 1', '1 Zoë M 100 1', '3 Cy 91 1'];
  expect((await leagueOf(folder, '--first-try')).rows).toEqual(firsts);
  expect((await run('standings', folder, '--league', '--csv')).out).toMatch(
    /^rank,player,points,played\r\n1,Bo,100,1\r\n/,
  );
  expect((await run('standings', folder, '--league')).out).toMatch(
    /^rank +points +played +friday club +week 2 +player\n +1 +100 +1 +100 +Bo\n/,
  );
});

test('a roster merges spellings, and names who is missing and who is no member', async () => {
  const { folder } = term();
  const roster = rosterOf(Buffer.from('Name;Also\r\nZoë;Zoe;Zoë M\r\nBo;\r\nDi;\r\n', 'latin1'));
  const { rows, err, status } = await leagueOf(folder, '--roster', roster);
  expect([status, rows]).toEqual([0, ['1 Zoë 164 2', '2 Bo 100 1', '3 Cy 58 1']]);
  const roll = [
    'No round for pod-chase classic "friday club" from: Di.',
    'No round for pod-chase classic "week 2" from: Bo, Di.',
    'Not on the roster: Cy.',
  ].join('\n');
  expect(err).toContain(roll);
  const tables = await run('standings', folder, '--roster', roster);
  expect([tables.err, tables.out.match(/Zo.*$/gm)]).toEqual([err, ['Zoë', 'Zoë']]);
});

test.each([
  ['\n,,\n', 'The roster has no names.'],
  ['Al,Sam\nBo,Sam', 'The name "Sam" is on lines 1 and 2.'],
  ['x'.repeat(2_000_000), 'A roster may have at most 1 MB.'],
])('a bad roster is a wrong call (%#)', async (text, message) => {
  expect(await run('standings', term().folder, '--roster', rosterOf(text))).toEqual({
    status: 2,
    out: '',
    err: expect.stringContaining(`class.csv: ${message}`),
  });
});

test('a program has a row of its own, and like a round of no challenge is in no league', async () => {
  const { folder, write } = term();
  write('robot', { player: 'Zoe', moves: MOVES_FOR[125], extra: '<round program="true"/>' });
  write('loose', { player: 'Ed', name: null, seed: 5 });
  const rows = JSON.parse((await run('standings', folder, '--json')).out);
  const zoes = rows.filter(({ player }) => player === 'Zoe');
  expect(zoes.map(({ score, program }) => [score, program])).toEqual([
    [125, true],
    [80, undefined],
  ]);
  const league = await leagueOf(folder);
  expect(league.rows).toEqual(['1 Bo 100 1', '1 Zoë M 100 1', '3 Zoe 64 1', '4 Cy 58 1']);
  expect(league.err).toMatch(/loose\.rewind: It names no challenge.*\n.*robot\.rewind: A program/);
});

test('two different first tries are both named, and a copy or a second ending is not', async () => {
  const { folder, write } = term();
  writeFileSync(join(folder, 'copy.rewind'), readFileSync(join(folder, '1/zoe.rewind')));
  write('di-1', { player: 'Di', extra: '<round id="a"/>' });
  write('di-2', { player: 'Di', moves: 'N*50', extra: '<round id="a"/><result rewinds="1"/>' });
  expect((await run('standings', folder, '--first-try')).err).toBe('');
  write('again', { player: 'zoe' });
  expect((await run('standings', folder, '--first-try')).err).toMatch(
    /^Warning: Zoe has 2 different first tries: .*zoe\.rewind, .*again\.rewind\.\n$/,
  );
});

test.each([[[]], [['--league']]])('names stay text in the page of %j', async (flags) => {
  const { folder, write } = term();
  write('x', { player: '&lt;b>A &amp;amp; B' });
  const { out } = await run('standings', folder, '--html', ...flags);
  expect(out).toContain('<bdi>&#60;b&#62;A &#38;amp; B</bdi>');
  expect(out).toContain('week 2');
});
