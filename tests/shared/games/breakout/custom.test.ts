import { describe, expect, test } from 'vitest';
import { Line } from '../../../../shared/engine/history/line';
import { level } from '../../../../shared/games/breakout/level';
import { CUSTOM } from '../../../../shared/games/breakout/modes';
import { input } from '../../../players/player';
import { ball, bricks, kinds, shown, staged, wait } from './staging';

// A ball just under column 8 of row 3, which it hits in the first frame.
const RISING = { balls: [ball(408, 118)] };
const FIREBALL = { powers: [{ power: 'fireball', until: 100 }] };
const MOVE_ON = [input({ once: 'move-on' })];

const hit = (rows, changes, seed) =>
  wait(staged(CUSTOM, { bricks: bricks(...rows), ...RISING, ...changes }, seed), 1);
const again = (line, changes) => wait(staged(CUSTOM, { ...line.end.state, ...changes }), 1);
const damageOf = (line) => line.end.state.bricks.list().at(-1).damage;

test.each([
  ['1', 1],
  ['2', 2],
  ['3', 3],
  ['4', 4],
])('the brick %s takes %i hits', (sign, hits) => {
  let line = hit([`........${sign}........`]);
  for (let count = 1; count < hits; count++) {
    expect(kinds(line)).toHaveLength(1);
    line = again(line, RISING);
  }
  expect(kinds(line)).toEqual([]);
});

test('a healing brick mends one hit for every four seconds that it is left alone', () => {
  const waiting = staged(CUSTOM, { bricks: bricks('........1........') });
  expect([239, 240, 479, 480, 900].map((frames) => damageOf(wait(waiting, frames)))).toEqual([
    2, 1, 1, 0, 0,
  ]);
  const struck = hit(['........3........'], { clock: 199 });
  const parked = again(struck, { balls: waiting.end.state.balls });
  expect([238, 239].map((frames) => damageOf(wait(parked, frames)))).toEqual([1, 0]);
});

describe('a growing brick', () => {
  test('fills the empty squares around it, within the grid', () => {
    // Row 3 is the last, and the steel keeps its square.
    const line = wait(hit(['.......#+........']), 14);
    expect(kinds(line)).toEqual(['glass', 'glass', 'glass', 'steel', 'glass']);
  });

  test('grows nothing on a ball', () => {
    const broken = wait(hit(['.......#+........']), 13);
    expect(kinds(again(broken, { balls: [ball(454, 95, 0, 1)] }))).toHaveLength(4);
  });

  test('does not end the level by being the last brick', () => {
    const start = Line.begin(CUSTOM, 1, {}, [level('A', '........+........')]).end.state;
    const line = wait(staged(CUSTOM, { ...start, balls: [ball(408, 49)] }), 15);
    expect(shown(line)).toMatchObject({ over: false, bricks: { length: 2 } });
  });
});

test.each(['^', '%'])('only a fireball breaks the brick %s', (sign) => {
  const row = [`........${sign}........`];
  expect([kinds(hit(row)).length, kinds(hit(row, FIREBALL)).length]).toEqual([1, 0]);
  expect(hit(row).end.state.bricks.remaining).toBe(1);
});

test('a chaotic brick sends the ball back at an angle that only luck decides', () => {
  const headings = (sign) =>
    Array.from(
      { length: 12 },
      (_, seed) => hit([`........${sign}........`], {}, seed).end.state.balls[0],
    );
  expect(new Set(headings('^').map(({ dx }) => dx)).size).toBe(1);
  expect(new Set(headings('%').map(({ dx }) => dx)).size).toBeGreaterThan(9);
  expect(headings('%').filter(({ dy }) => dy <= 0)).toEqual([]);
});

test('a brick drops what its level says', () => {
  const mine = {
    ...level('A', 'r.......r........'),
    drops: [{ column: 8, row: 0, drop: 'laser' }],
  };
  const start = Line.begin(CUSTOM, 1, {}, [mine]).end.state;
  const line = wait(staged(CUSTOM, { ...start, balls: [ball(408, 49)] }), 1);
  expect(shown(line).capsules).toMatchObject([{ x: 408, power: 'laser' }]);
});

describe('moving on', () => {
  const begin = (...grids) =>
    Line.begin(
      CUSTOM,
      1,
      {},
      grids.map((grid) => level('A', grid)),
    );

  test('is allowed once four fifths are cleared, and wins no bonus', () => {
    const { state } = begin('rrrrr', 'ggggg').end;
    const withLeft = (count) =>
      staged(CUSTOM, {
        ...state,
        bricks: state.bricks
          .list()
          .slice(count)
          .reduce((rest, brick) => rest.without(brick), state.bricks),
      });
    expect(shown(withLeft(2).play(MOVE_ON))).toMatchObject({ level: 1, canMoveOn: false });
    expect(shown(withLeft(1).play(MOVE_ON))).toMatchObject({ level: 2, score: 0, lives: 3 });
  });

  test('is allowed after twenty seconds of flight in which nothing broke', () => {
    // This ball is shut in a cell of steel for good, and the lightning that falls is out of reach.
    const shutIn = {
      bricks: bricks('.......###.......', '.......#.#.......', '.......###.......'),
      balls: [ball(408, 120)],
    };
    const dodge = (line, x, frames) => wait(line, frames, { pointer: { x, y: 400 } });
    const line = dodge(dodge(staged(CUSTOM, shutIn), 100, 600), 700, 599);
    expect([line, wait(line, 1)].map((each) => shown(each).canMoveOn)).toEqual([false, true]);
  });

  test('is the only way past a level with nothing to break', () => {
    const line = wait(begin('#####'), 100);
    expect(shown(line)).toMatchObject({ over: false, canMoveOn: true });
    expect(line.play(MOVE_ON).status).toEqual({ over: true, score: 0 });
  });
});
