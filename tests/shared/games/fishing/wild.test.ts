import { describe, expect, test } from 'vitest';
import { Line } from '../../../../shared/engine/history/line';
import { RULES_1 } from '../../../../shared/games/fishing/tuning';
import { makeWild, wild1 } from '../../../../shared/games/fishing/wild';
import { players } from '../../../players/fishing/competent';
import { idler, playRound, repeat } from '../../../players/player';
import { fishAt, hold, hover, stateOf, wait, wildWith } from './staging';

const bait = repeat(1, { once: 'bait' });
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

test('a round lasts two minutes', () => {
  const line = Line.begin(wild1, 1).play(wait(8000));
  expect([line.length, line.status.over]).toEqual([7200, true]);
});

test('another tuning gives another mode', () => {
  const short = makeWild({ ...RULES_1, rules: 9, roundFrames: 600, worms: 3 });
  const line = Line.begin(short, 1).play(wait(8000));
  expect([short.id.rules, line.length]).toEqual([9, 600]);
  expect(stateOf(line, 60)).toMatchObject({ secondsLeft: 9, bait: 3 });
});

describe('bait', () => {
  test('goes from the tin of 12 to a bare hook only', () => {
    const line = wildWith().play([...bait, ...bait]);
    expect(stateOf(line, 0)).toMatchObject({ bait: 12, baited: false });
    expect(stateOf(line, 2)).toMatchObject({ bait: 11, baited: true });
  });

  test('goes with the fish that is hooked, and cannot be put on over it', () => {
    const line = wildWith(fishAt(500, 400)).play([...bait, ...hold(1, 500, 100), ...bait]);
    expect(stateOf(line)).toMatchObject({ bait: 11, baited: false });
  });

  test('runs out', () => {
    const line = playRound(wild1, 1, players.wild, { frames: 7000 });
    expect(stateOf(line.play(bait))).toMatchObject({ bait: 0, baited: false });
  });

  test('is stolen after 18 nibbles, eight frames apart', () => {
    const line = wildWith(fishAt(440, 400)).play([...bait, ...hover(150, 500, 100)]);
    expect(stateOf(line, 143).baited).toBe(true);
    expect(stateOf(line, 144).baited).toBe(false);
    expect(line.markers.at(0)).toEqual({ frame: 144, mark: 'setback' });
  });

  test('doubles the worth of the fish that it drew', () => {
    const pond = wildWith(fishAt(440, 400));
    expect(pond.play(hold(101, 480, 100)).status.score).toBe(300);
    expect(pond.play([...bait, ...hover(60, 500, 100), ...hold(101, 500, 100)]).status.score).toBe(
      600,
    );
  });
});

describe('a wild fish', () => {
  test('turns round for a baited hook, and comes to rest with its mouth 3 units from it', () => {
    const line = wildWith(fishAt(700, 340)).play([...bait, ...hover(200, 500, 100)]);
    const [fish] = stateOf(line).fish;
    expect(fish).toMatchObject({ facing: 'left', mood: 'approaching' });
    expect([fish.x, fish.y]).toEqual([expect.closeTo(553, 0), expect.closeTo(400, 0)]);
  });

  test('does not smell bait from beyond 320 units', () => {
    const line = wildWith(fishAt(830, 340)).play([...bait, ...hover(100, 500, 100)]);
    expect(stateOf(line).fish[0]).toMatchObject({ x: 931, mood: 'cruising' });
  });

  test('bolts from a bare hook at 3.2 times its speed, and then hides', () => {
    const line = wildWith(fishAt(400, 420)).play(hover(300, 500, 100));
    const fishIn = (frame) => stateOf(line, frame).fish[0];
    expect(fishIn(8)).toMatchObject({ x: 408, facing: 'left', mood: 'fleeing' });
    expect(fishIn(40).x - fishIn(41).x).toBeCloseTo(3.2, 9);
    expect(fishIn(300)).toMatchObject({ mood: 'hiding', hidden: true, x: expect.closeTo(178, 0) });
  });

  test.each([
    ['rocks', 178, 530],
    ['wreck', 555, 530],
    ['weed', 895, 500],
  ])('cannot be hooked behind the %s', (_name, x, y) => {
    const [fish] = stateOf(wildWith(fishAt(x, y)).play(hold(5, x, y - 300))).fish;
    expect(fish).toMatchObject({ hidden: true, hooked: false });
  });

  test('wobbles about its mouth on the hook, reeled or not', () => {
    const line = wildWith(fishAt(500, 400)).play([...hold(30, 500, 100), ...wait(60)]);
    for (const first of [1, 40]) {
      const states = Array.from({ length: 29 }, (_, index) => stateOf(line, first + index));
      const sideways = states.map(({ fish }) => fish[0].x - 500);
      expect(Math.min(...sideways)).toBeLessThan(-4);
      expect(Math.max(...sideways)).toBeGreaterThan(4);
      for (const {
        fish,
        line: { y, length },
      } of states) {
        expect(Math.hypot(fish[0].x - 500, fish[0].y - y - length)).toBeCloseTo(50, 6);
      }
    }
  });

  test('that is landed is replaced after two seconds by a new one with its traits', () => {
    const line = wildWith(fishAt(500, 400)).play([...hold(101, 500, 100), ...wait(130)]);
    expect(stateOf(line, 223).fish).toEqual([]);
    expect(stateOf(line, 224).fish).toMatchObject([
      { id: 10, skin: 'dots', tail: 'arcs', fins: 'quads' },
    ]);
  });
});

describe('in a full pond', () => {
  const nearHook = (inputs) =>
    SEEDS.flatMap((seed) => stateOf(Line.begin(wild1, seed).play(inputs)).fish).filter(
      ({ x, y }) => Math.hypot(x - 520, y - 390) < 130,
    ).length;

  test('a baited hook gathers fish, and a bare one clears the water round it', () => {
    const undisturbed = nearHook(wait(150));
    expect(nearHook([...bait, ...hover(149, 520, 90)])).toBeGreaterThan(1.3 * undisturbed);
    expect(nearHook(hover(150, 520, 90))).toBeLessThan(0.4 * undisturbed);
  });

  test.each([1, 2, 3])('fish hide and come out again with nobody playing, seed %i', (seed) => {
    const [hid, cameOut] = [new Set(), new Set()];
    const watch = ({ state }, frame) => {
      if (frame % 30 !== 0) return;
      for (const { id, mood, hidden } of wild1.describe(state).fish) {
        if (mood === 'hiding' && hidden) hid.add(id);
        if (!hidden && hid.has(id)) cameOut.add(id);
      }
    };
    playRound(wild1, seed, idler, { watch });
    expect(cameOut.size).toBeGreaterThanOrEqual(3);
  });
});
