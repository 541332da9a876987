import { describe, expect, test } from 'vitest';
import { Line } from '../../../../shared/engine/history/line';
import { classic } from '../../../../shared/games/fishing/classic';
import { swimAll } from '../../../../shared/games/fishing/shoal';
import { wild1, wild2 } from '../../../../shared/games/fishing/wild';
import { masher, playRound, TEN_MINUTES } from '../../../players/player';
import { classicWith, fishAt, stateOf, wait } from './staging';

const STARTS = Array.from({ length: 200 }, (_, seed) => stateOf(Line.begin(classic, seed)));
const distinct = (fish, field) => [...new Set(fish.map((each) => each[field]))].sort();

describe('a new pond', () => {
  test('lies 12 inside the sides and bottom and 260 below the top, with three decorations', () => {
    const [{ field, pond, decorations }] = STARTS;
    expect(field).toEqual({ width: 1040, height: 600 });
    expect(pond).toEqual({ x: 12, y: 260, width: 1016, height: 328 });
    expect(decorations.map(({ name }) => name)).toEqual(['rocks', 'wreck', 'weed']);
  });

  test('has ten fish, no two of one species or colour', () => {
    for (const { fish } of STARTS) {
      expect(fish).toHaveLength(10);
      expect(distinct(fish, 'species')).toHaveLength(10);
      expect(distinct(fish, 'colour')).toHaveLength(10);
    }
  });

  test('shows all ten traits', () => {
    for (const { fish } of STARTS) {
      expect(distinct(fish, 'skin')).toEqual(['arc-scales', 'dots', 'stripes', 'triangle-scales']);
      expect(distinct(fish, 'tail')).toEqual(['arcs', 'scissors', 'triangles']);
      expect(distinct(fish, 'fins')).toEqual(['arc-and-quad', 'quads', 'triangle-and-quad']);
    }
  });

  test('gives a species another size, colour and place from seed to seed', () => {
    const pikes = STARTS.map(({ fish }) => fish.find(({ species }) => species === 'pike'));
    expect(distinct(pikes, 'width').length).toBeGreaterThan(20);
    expect(distinct(pikes, 'colour')).toHaveLength(11);
    expect(distinct(pikes, 'x')).toHaveLength(200);
    expect(distinct(pikes, 'y')).toHaveLength(200);
    expect(distinct(pikes, 'facing')).toEqual(['left', 'right']);
  });
});

describe('a fish', () => {
  test('swims along a sine wave', () => {
    const line = classicWith(fishAt(300, 400, { waveRate: Math.PI / 60 })).play(wait(120));
    for (const [frame, x, y] of [
      [10, 310, 405],
      [30, 330, 410],
      [60, 360, 400],
      [90, 390, 390],
    ]) {
      expect(stateOf(line, frame).fish[0]).toMatchObject({ x, y: expect.closeTo(y, 6) });
    }
  });

  test.each([
    ['right', 1, 975, 978, 'left'],
    ['left', -1, 65, 62, 'right'],
  ])('turns back when its nose meets the %s side', (side, facing, from, limit, back) => {
    const line = classicWith(fishAt(from, 400, { facing })).play(wait(5));
    expect(stateOf(line, 3).fish[0]).toMatchObject({ x: limit, facing: side });
    expect(stateOf(line, 4).fish[0]).toMatchObject({ x: limit, facing: back });
    // It sets off at 0.35 + 1/32 of its speed.
    expect(stateOf(line, 5).fish[0].x).toBeCloseTo(limit - facing * 0.38125, 9);
  });
});

describe('two fish', () => {
  const facings = (line, frame) => stateOf(line, frame).fish.map(({ facing }) => facing);

  test('that meet head on both turn round, and part', () => {
    const line = classicWith(fishAt(400, 400), fishAt(510, 400, { facing: -1 })).play(wait(60));
    expect(stateOf(line, 5).fish.map(({ x }) => x)).toEqual([405, 505]);
    expect(facings(line, 5)).toEqual(['right', 'left']);
    expect(facings(line, 6)).toEqual(['left', 'right']);
    const [left, right] = stateOf(line).fish;
    expect(right.x - left.x).toBeGreaterThan(190);
  });

  test('both turn round when one catches up with the other', () => {
    const line = classicWith(fishAt(400, 400, { speed: 2 }), fishAt(505, 400)).play(wait(6));
    expect(facings(line, 4)).toEqual(['right', 'right']);
    expect(facings(line, 5)).toEqual(['left', 'left']);
  });

  test('that touch back to belly bounce apart, up and down', () => {
    const sinking = fishAt(400, 400, { waveRate: Math.PI / 60 });
    const line = classicWith(sinking, fishAt(400, 452)).play(wait(30));
    expect(facings(line)).toEqual(['left', 'left']);
    expect(stateOf(line).fish[0].y).toBeLessThan(395);
  });

  test('do not pen each other in: the one that has just left a wall keeps its course', () => {
    const pond = classicWith(fishAt(62, 400, { facing: -1 }), fishAt(225, 400, { facing: -1 }));
    const line = pond.play(wait(120));
    expect(facings(line, 34)).toEqual(['right', 'left']);
    expect(facings(line, 36)).toEqual(['right', 'right']);
    expect(stateOf(line).fish[0].x).toBeGreaterThan(150);
  });

  test('pass each other with a unit to spare', () => {
    const line = classicWith(fishAt(400, 400), fishAt(510, 451, { facing: -1 })).play(wait(120));
    expect(stateOf(line).fish.map(({ x }) => x)).toEqual([520, 390]);
  });
});

/** Watches a shoal frame by frame, and notes the worst that it sees. */
function warden() {
  const seen = {
    outOfWater: 0,
    outOfReach: 0,
    overlaps: 0,
    turns: 0,
    quickestTurn: Infinity,
    longestStall: 0,
  };
  const diary = new Map();
  const watch = (shoal, frame) => {
    for (const fish of shoal) {
      const { x, y, facing, breed } = fish;
      const [across, down] = [breed.length / 2, breed.height / 2];
      if (x - across < 12 || x + across > 1028 || y - down < 260 || y + down > 588)
        seen.outOfWater++;
      if (y < 299.999 || y > 559.001) seen.outOfReach++;
      for (const other of shoal) {
        const beside = Math.abs(x - other.x) >= across + other.breed.length / 2 - 1e-6;
        if (other === fish || beside) continue;
        if (Math.abs(y - other.y) < down + other.breed.height / 2 - 1e-6) seen.overlaps++;
      }
      if (!diary.has(breed.id))
        diary.set(breed.id, { x, facing, movedAt: frame, turnedAt: -Infinity });
      const last = diary.get(breed.id);
      if (facing !== last.facing) {
        seen.turns++;
        seen.quickestTurn = Math.min(seen.quickestTurn, frame - last.turnedAt);
        [last.facing, last.turnedAt] = [facing, frame];
      }
      const resting = fish.intent.goal !== null;
      if (resting || Math.abs(x - last.x) >= 20) [last.x, last.movedAt] = [x, frame];
      seen.longestStall = Math.max(seen.longestStall, frame - last.movedAt);
    }
  };
  return { seen, watch };
}

function expectOrderly(seen) {
  expect(seen).toMatchObject({ outOfWater: 0, outOfReach: 0, overlaps: 0 });
  expect(seen.turns).toBeGreaterThan(100);
  expect(seen.quickestTurn).toBeGreaterThan(30);
  expect(seen.longestStall).toBeLessThan(360);
}

describe('no fish leaves the water, sticks to another or trembles', () => {
  test.each([1, 2, 3, 4, 5])('in ten minutes of classic, seed %i', (seed) => {
    const { seen, watch } = warden();
    let { shoal } = classic.setup(seed, {});
    for (let frame = 1; frame <= TEN_MINUTES; frame++)
      watch((shoal = swimAll(shoal, frame)), frame);
    expectOrderly(seen);
  });

  test.each([
    ...[1, 2, 3, 4, 5].map((seed) => [1, seed, wild1]),
    ...[1, 2].map((seed) => [2, seed, wild2]),
  ])('in a round of wild, rules %i, with a restless hook, seed %i', (_rules, seed, wild) => {
    const { seen, watch } = warden();
    playRound(wild, seed, masher, {
      watch: ({ state }, frame) => watch(state.fishing.shoal, frame),
    });
    expectOrderly(seen);
  });
});
