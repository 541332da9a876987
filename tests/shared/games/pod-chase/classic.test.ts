import { describe, expect, test } from 'vitest';
import { classic, DEFAULT_SPAWN_CHANCE } from '../../../../shared/games/pod-chase/classic';
import { worthOf } from '../../../../shared/games/pod-chase/scoring';
import { players } from '../../../players/pod-chase/competent';
import { masher, playRound } from '../../../players/player';
import { play, podList } from './moves';

const STILL = { spawnChance: 0 };

// Catches the four starting pods on turns 5, 7, 8 and 12.
const CLEAN_SWEEP = 'NNNSWNWESWWW';

const printed = (line) => classic.describe(line.end.state);

test('a round starts with the player in the middle and four pods', () => {
  expect(printed(play(classic, ''))).toEqual({
    player: { x: 7, y: 4 },
    pods: [
      { x: 1, y: 5, direction: 'NE' },
      { x: 2, y: 1, direction: 'SW' },
      { x: 12, y: 2, direction: 'NW' },
      { x: 13, y: 6, direction: 'SE' },
    ],
    caught: 0,
    turn: 0,
    turns: 50,
  });
});

test('after E E S S S the pods have bounced off three walls', () => {
  expect(printed(play(classic, 'EESSS', STILL))).toMatchObject({
    player: { x: 9, y: 1 },
    pods: [
      { x: 6, y: 6, direction: 'SE' },
      { x: 3, y: 4, direction: 'NE' },
      { x: 7, y: 7, direction: 'NW' },
      { x: 10, y: 1, direction: 'SW' },
    ],
    caught: 0,
  });
});

test('E E N meets the pod from (12, 2) on (9, 5)', () => {
  const { player, pods, caught } = printed(play(classic, 'EEN', STILL));
  expect([player, pods.length, caught]).toEqual([{ x: 9, y: 5 }, 3, 1]);
});

test('the round lasts its turns, also when no pod is left', () => {
  const cleared = play(classic, CLEAN_SWEEP, STILL);
  expect(printed(cleared)).toMatchObject({ pods: [], caught: 4 });
  expect(cleared.status.over).toBe(false);
  expect(play(classic, CLEAN_SWEEP + 'N'.repeat(60), STILL).length).toBe(50);
  expect(play(classic, 'NNN', { turns: 1 }).length).toBe(1);
});

test.each([
  [{ spawnChance: 1.5 }, 'spawnChance must be a number from 0 to 1'],
  [{ turns: 0 }, 'turns must be a whole number from 1 to 10000'],
  [{ turns: 10_001 }, 'turns must be a whole number from 1 to 10000'],
])('%j is refused', (options, reason) => {
  expect(() => play(classic, '', options)).toThrow(reason);
});

describe('spawning', () => {
  function spawnsIn(turns, options) {
    let spawns = 0;
    const watch = ({ events }) => (spawns += events.filter(({ type }) => type === 'spawn').length);
    const line = playRound(classic, 3, masher, { options: { ...options, turns }, watch });
    const { pods, caught } = printed(line);
    expect(pods.length + caught).toBe(4 + spawns);
    return spawns;
  }

  test('about one turn in ten adds a pod, by default', () => {
    expect(DEFAULT_SPAWN_CHANCE).toBe(0.1);
    // 1,000 are expected, with a standard deviation of 30.
    expect(Math.abs(spawnsIn(10_000, {}) - 1000)).toBeLessThan(90);
  });

  test('a chance of 0 adds none, and a chance of 1 adds one every turn', () => {
    expect(spawnsIn(500, STILL)).toBe(0);
    expect(spawnsIn(500, { spawnChance: 1 })).toBe(500);
  });

  test('a pod that appears under the player is not caught, then or on the next turn', () => {
    const after = (moves, seed) => printed(play(classic, moves, { spawnChance: 1 }, seed));
    const seeds = Array.from({ length: 1000 }, (_, seed) => seed);
    const seed = seeds.find((it) => after('N', it).pods.some(({ x, y }) => x === 7 && y === 5));
    expect(after('N', seed).pods[4]).toMatchObject({ x: 7, y: 5 });
    for (const moves of ['N', 'NN', 'NS', 'NE', 'NW']) expect(after(moves, seed).caught).toBe(0);
  });
});

describe('scoring', () => {
  test.each([
    [1, 97],
    [2, 94],
    [29, 13],
    [30, 10],
    [900, 10],
  ])('a pod that has flown %i turns is worth %i', (age, points) => {
    expect(worthOf([...podList([0, 0, 'NE', age])])).toBe(points);
  });

  test('one pod pays more on turn 5 than on turn 7', () => {
    expect(play(classic, 'NNNSW', STILL).end.events).toContainEqual({
      type: 'catch',
      x: 6,
      y: 6,
      value: 85,
      mark: 'gain',
    });
    const later = play(classic, 'NSNSNSE', STILL);
    expect([printed(later).caught, later.status.score]).toEqual([1, 79]);
  });

  test('two pods on one square both pay', () => {
    const state = { ...play(classic, '').end.state, pods: podList([9, 5, 'SW', 9], [7, 3, 'NE']) };
    expect(classic.step(state, { once: 'E' }).state).toMatchObject({ caught: 2, score: 70 + 97 });
  });

  test('each turn that begins with a clear sky pays 15', () => {
    expect(play(classic, CLEAN_SWEEP, STILL).status.score).toBe(85 + 79 + 76 + 64);
    expect(play(classic, `${CLEAN_SWEEP}EE`, STILL).status.score).toBe(304 + 30);
  });

  test('the luck of the spawns decides the count of catches, but not the score', () => {
    const ends = Array.from({ length: 200 }, (_, seed) =>
      playRound(classic, seed, players.classic),
    );
    const column = (read) => ends.map(({ end }) => read(end.state));
    const spawns = column(({ caught, pods }) => caught + pods.size - 4);
    const [catches, scores] = [column(({ caught }) => caught), column(({ score }) => score)];
    expect(correlation(spawns, catches)).toBeGreaterThan(0.8);
    expect(Math.abs(correlation(spawns, scores))).toBeLessThan(0.25);
  });
});

function correlation(xs, ys) {
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const covariance = (as, bs) => mean(as.map((a, index) => a * bs[index])) - mean(as) * mean(bs);
  return covariance(xs, ys) / Math.sqrt(covariance(xs, xs) * covariance(ys, ys));
}
