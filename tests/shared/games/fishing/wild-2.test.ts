import { describe, expect, test } from 'vitest';
import { Line } from '../../../../shared/engine/history/line';
import { wild2 } from '../../../../shared/games/fishing/wild';
import { REELING, sweeper, wildAngler } from '../../../players/fishing/wild-angler';
import { playRound, repeat } from '../../../players/player';
import { fightOut, hold, hover, speciesAt, stateOf, wait, wild2With } from './staging';

const bait = repeat(1, { once: 'bait' });
const moodOf = (line) => stateOf(line).fish[0].mood;

test('a shoal has ten species, which show all ten traits', () => {
  const { fish } = stateOf(Line.begin(wild2, 1));
  const kinds = (trait) => new Set(fish.map((each) => each[trait])).size;
  expect(['species', 'colour', 'skin', 'tail', 'fins'].map(kinds)).toEqual([10, 10, 4, 3, 3]);
});

describe('depth', () => {
  test.each([
    ['goldfish', 340, 400],
    ['wrasse', 410, 470],
    ['grouper', 470, 440],
  ])('a %s comes to a worm at %i, and not at %i', (species, home, away) => {
    const pond = wild2With(speciesAt(species, 250, home)).play(bait);
    expect(moodOf(pond.play(hover(16, 400, home - 300)))).toBe('approaching');
    expect(moodOf(pond.play(hover(16, 400, away - 300)))).toBe('cruising');
  });

  test('a fish that has strayed goes home', () => {
    const [fish] = stateOf(wild2With(speciesAt('goldfish', 100, 450)).play(wait(120))).fish;
    expect(fish.y).toBeLessThanOrEqual(372);
  });
});

describe('bait', () => {
  test('makes a strike of what would be a snag', () => {
    const pond = wild2With(speciesAt('goldfish', 440, 340));
    const scoreOf = (inputs) => fightOut(pond.play(inputs), REELING.reads).status.score;
    expect(scoreOf(hold(1, 440, 40))).toBe(35);
    expect(scoreOf([...bait, ...hover(60, 500, 40), ...hold(1, 500, 40)])).toBe(105);
  });

  describe('for a pike', () => {
    const pond = wild2With(
      speciesAt('pike', 300, 420, { speed: 0.01 }),
      speciesAt('minnow', 800, 330),
    );
    const landed = fightOut(pond.play(hold(1, 800, 30)), REELING.reads);

    test('is a minnow that has been landed, and not a worm', () => {
      expect(stateOf(landed)).toMatchObject({ onHook: 'minnow', baited: true, bait: 12 });
      expect(moodOf(landed.play(hover(16, 480, 120)))).toBe('approaching');
      expect(moodOf(pond.play([...bait, ...hover(16, 480, 120)]))).toBe('cruising');
    });

    test('can be changed for a worm', () => {
      expect(stateOf(landed.play(bait))).toMatchObject({ onHook: 'worm', bait: 11 });
    });

    test('is not a minnow that got away', () => {
      const lost = fightOut(pond.play(hold(1, 800, 30)), () => false);
      expect(stateOf(lost).onHook).toBe(null);
    });
  });
});

describe('a rare fish', () => {
  const idle = wild2With().play(wait(7200));
  const shadows = [20, 54, 88].map((seconds) => ({
    line: idle.take(seconds * 60),
    ...stateOf(idle, seconds * 60).shadow,
  }));
  const offer = (species, inputs, aside = 0) => {
    const { line, x, y } = shadows.find((shadow) => shadow.species === species);
    return line.play([...inputs, ...hover(90, x + aside, y - 300)]);
  };

  test('of each kind lies as a shadow once a round, for 26 seconds', () => {
    expect(shadows.map(({ species }) => species).sort()).toEqual(['koi', 'moray', 'sturgeon']);
    const seen = [959, 960, 2519, 2520].map((frame) => 'shadow' in stateOf(idle, frame));
    expect(seen).toEqual([false, true, true, false]);
  });

  test('comes out only for its own bait, held beside it', () => {
    expect(stateOf(offer('koi', bait, 70)).fish).toMatchObject([{ species: 'koi' }]);
    expect(stateOf(offer('koi', bait, 90)).fish).toEqual([]);
    expect(stateOf(offer('koi', [])).fish).toEqual([]);
    expect(stateOf(offer('sturgeon', bait)).fish).toEqual([]);
  });

  test('leaves when its time is up', () => {
    expect(stateOf(offer('moray', bait).play(wait(22 * 60))).fish).toEqual([]);
  });
});

// `tests/players/fishing/skill-table.ts` gives the same figures over 50 seeds.
test('baiting and easing off each pay, and together beat blind play many times over', () => {
  const total = (player) =>
    [1, 2, 3].reduce((sum, seed) => sum + playRound(wild2, seed, player).status.score, 0);
  const skilled = total(wildAngler({ seeksRare: false }));
  expect(skilled).toBeGreaterThan(1.5 * total(wildAngler({ baits: false, reel: REELING.hauls })));
  expect(skilled).toBeGreaterThan(3 * total(sweeper));
  expect(skilled).toBeGreaterThan(1.2 * total(wildAngler({ baits: false })));
  expect(skilled).toBeGreaterThan(
    1.2 * total(wildAngler({ seeksRare: false, reel: REELING.hauls })),
  );
});
