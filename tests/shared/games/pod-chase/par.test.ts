import { expect, test } from 'vitest';
import { par, starsFor } from '../../../../shared/games/pod-chase/par';
import { PUZZLES } from '../../../../shared/games/pod-chase/puzzles';
import { parOf, solve } from '../../../../shared/games/pod-chase/solver';
import { play } from './moves';

const printed = (line) => par.describe(line.end.state);

test('there are 24 puzzles, and their pars never fall', () => {
  expect(new Set(PUZZLES.map(({ name }) => name)).size).toBe(24);
  const pars = PUZZLES.map(parOf);
  expect(pars).toEqual([...pars].sort((a, b) => a - b));
  expect(() => play(par, '', { puzzle: 25 })).toThrow('puzzle must be a whole number from 1 to 24');
});

test.each(PUZZLES.map(({ name }, index) => [index + 1, name]))(
  'the par of puzzle %i, %s, is the length of a shortest route',
  (puzzle) => {
    const route = solve(play(par, '', { puzzle }).end.state);
    const line = play(par, route, { puzzle });
    expect(line.status).toEqual({ score: 0, over: true });
    expect(printed(line)).toMatchObject({ par: route.length, turn: route.length, stars: 3 });
  },
);

test('the first puzzle is the default, and ends with its one catch', () => {
  expect(printed(play(par, 'E'))).toMatchObject({
    puzzle: 1,
    player: { x: 8, y: 4 },
    pods: [{ x: 9, y: 4, direction: 'SW' }],
    stars: 0,
  });
  const line = play(par, 'ESNNN');
  expect(printed(line)).toMatchObject({ turn: 2, caught: 1, pods: [], stars: 3 });
  expect(line.end.events).toContainEqual({ type: 'solved', x: 8, y: 3, value: 3 });
});

test('running out of par is a setback, and play goes on for fewer stars', () => {
  expect(play(par, 'SS').end.events).toContainEqual({
    type: 'past-par',
    x: 7,
    y: 2,
    mark: 'setback',
  });
  expect(printed(play(par, 'SSSW'))).toMatchObject({ turn: 4, caught: 1, stars: 2 });
});

test('no pod ever arrives, whatever the seed', () => {
  for (const seed of [1, 2, 3]) {
    const { pods, caught } = printed(play(par, 'N'.repeat(200), { puzzle: 24 }, seed));
    expect(pods.length + caught).toBe(8);
  }
});

test.each([
  [2, 2, 3],
  [2, 4, 2],
  [2, 5, 1],
  [12, 13, 2],
  [12, 17, 2],
  [12, 18, 1],
])('with a par of %i, %i turns earn %i stars', (fewest, turns, stars) => {
  expect(starsFor({ par: fewest }, turns)).toBe(stars);
});

test('following the best next move from a bad start ends when it first said it would', () => {
  let moves = 'SSSSS';
  const routeAfter = () => solve(play(par, moves, { puzzle: 20 }).end.state);
  for (let left = routeAfter().length; left > 0; left--) {
    expect(routeAfter()).toHaveLength(left);
    moves += routeAfter()[0];
  }
  expect(play(par, moves, { puzzle: 20 }).status.over).toBe(true);
});
