import { expect, test } from 'vitest';
import { leagueTables, reportLeague } from '../../../shared/challenges/league';
import { readRoster } from '../../../shared/challenges/roster-text';
import { rankAll } from '../../../shared/challenges/standings';

const id = { game: 'pod-chase', mode: 'classic', rules: 1 };
const round = (player, score, more = {}) => ({
  definition: { id, seed: 1 },
  challenge: 'week 1',
  attempt: 1,
  player,
  alias: player,
  score,
  rewinds: 0,
  ...more,
});
const win = (player, selves, turns) => round(player, 0, { win: { selves, turns } });
const pointsOf = (...rounds) =>
  reportLeague(leagueTables(rounds), [], {}).rows.map((row) => `${row.player} ${row.points}`);

test('points are a share of the best, with halves up, and never below 0', () => {
  expect(pointsOf(round('Al', 200), round('Bo', 29), round('Cy', 1), round('Di', -50))).toEqual([
    'Al 100',
    'Bo 15',
    'Cy 1',
    'Di 0',
  ]);
  expect(pointsOf(round('Al', 0), round('Bo', -5))).toEqual(['Al 0', 'Bo 0']);
  expect(pointsOf(round('Al', -1), round('Bo', -5))).toEqual(['Al 0', 'Bo 0']);
});

test('a player’s best counts once, from either board', () => {
  const rewound = round('al', 80, { rewinds: 3 });
  expect(pointsOf(round('Al', 20), rewound, round('Bo', 40))).toEqual(['al 100', 'Bo 50']);
});

test('Echo ranks by selves and then turns, and earns by selves alone', () => {
  const wins = [win('Al', 3, 5), win('Bo', 2, 30), win('Cy', 2, 12), win('Di', 2, 30)];
  const [{ rows }] = rankAll(wins, 'all');
  expect(rows.map((row) => `${row.rank} ${row.player}`)).toEqual(['1 Cy', '2 Bo', '2 Di', '4 Al']);
  expect(pointsOf(...wins)).toEqual(['Bo 100', 'Cy 100', 'Di 100', 'Al 67']);
});

test('challenges stand in the order of their numbers, each with who is missing', () => {
  const tenth = round('Bo', 5, { challenge: 'week 10', definition: { id, seed: 0 } });
  const second = round('AL', 5, { challenge: 'week 2' });
  const { challenges, rows } = reportLeague(leagueTables([tenth, second]), ['Al', 'Bo'], {});
  expect(challenges).toEqual([
    { title: 'week 2', absent: ['Bo'] },
    { title: 'week 10', absent: ['Al'] },
  ]);
  expect(rows.map(({ earned }) => earned)).toEqual([
    [100, null],
    [null, 100],
  ]);
});

test.each([
  'Zoë,Zoe\n"Ng, Bo"',
  'Zoë, Zoe,\r\n\r\n"Ng, Bo",,\r\n,,\r\n',
  'sep=;\rName;Other spellings\rZoë;Zoe\rNg, Bo;',
  'Student name\tAlso\n Zoë \t"Zoe"\nNg, Bo\nzoe',
  'Class 7b,\n,\nName,Also\nZoë,Zoe\n"Ng, Bo",',
  ';Zoë;Zoe\n;Ng, Bo',
  'Other spelling;Name\nZoe;Zoë\n;Ng, Bo',
])('the roster %j has two members', (text) => {
  expect(readRoster(text)).toEqual([['Zoë', 'Zoe'], ['Ng, Bo']]);
});

test('a numbered list’s members go by their names, and not by their numbers', () => {
  expect(readRoster('No.,Name\n1,Al\n2,Bo').map(([name]) => name)).toEqual(['Al', 'Bo']);
});

test('a role beside a name is not taken for a heading', () => {
  expect(readRoster('Al,student\nBo').map(([name]) => name)).toEqual(['Al', 'Bo']);
});

test('a roster whose second column is no spelling, or a workbook, is refused', () => {
  expect(() => readRoster('Al,7b\nBo,7b')).toThrow('The name "7b" is on lines 1 and 2.');
  expect(() => readRoster('"Al\nNg",Al')).toThrow('A quotation mark on line 1');
  expect(() => readRoster('PK\x03\x04\0\0')).toThrow('Save the spreadsheet as CSV');
});
