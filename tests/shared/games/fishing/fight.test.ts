import { describe, expect, test } from 'vitest';
import { SPECIES_TRAITS } from '../../../../shared/games/fishing/species';
import { REELING } from '../../../players/fishing/wild-angler';
import { fightOut, hold, speciesAt, stateOf, wait, wild2With } from './staging';

const SPECIES = Object.keys(SPECIES_TRAITS);
const hooked = (species, x = 345, y = 440) =>
  wild2With(speciesAt(species, x, y)).play(hold(1, x, y - 300));
const endOf = (line) => line.end.events.map(({ type }) => type).join();

/** Reads the fish, but sees it `frames` late. */
function late(frames) {
  const seen = [];
  return (fight) => seen.push(fight) <= frames || REELING.reads(seen.shift());
}

describe('a swordfish, which runs at once', () => {
  test('warns for 46 frames, in which the line is safe', () => {
    const line = hooked('swordfish').play(hold(46, 345, 140));
    expect(line.frameAt(2).events).toMatchObject([{ type: 'run' }]);
    expect(stateOf(line, 46).fight).toEqual({ move: 'run', warning: true, tension: 0.5 });
    expect(stateOf(line, 47).fight).toEqual({ move: 'run', warning: false, tension: 0.5 });
  });

  // The tension rises by 0.03 × 1.3 a frame, so it takes 13 frames to go from 0.5 to 1.
  test('snaps a line that is held 13 frames longer, and is replaced', () => {
    const line = fightOut(hooked('swordfish'), REELING.hauls);
    expect([line.length, endOf(line), line.status.score]).toEqual([1 + 46 + 13, 'snap', 0]);
    expect(line.markers.at(0)).toEqual({ frame: 60, mark: 'setback' });
    expect(stateOf(line).fish).toEqual([]);
    expect(stateOf(line.play(wait(130))).fish).toMatchObject([{ species: 'swordfish', id: 10 }]);
  });

  test('takes line, and carries the hook aside, when it is let go', () => {
    const { line, fish } = stateOf(hooked('swordfish').play(wait(46 + 50)));
    expect(line).toMatchObject({ x: 345, length: expect.closeTo(320, 6) });
    expect(fish[0].x).toBeGreaterThan(345 + 30);
  });

  test('runs away from a bank', () => {
    const { fish } = stateOf(hooked('swordfish', 960).play(wait(96)));
    expect(fish[0].x).toBeLessThan(960);
  });
});

test('a thrashing fish throws the hook if it is let go, and not if it is held', () => {
  const thrown = fightOut(hooked('angelfish'), () => false);
  expect([thrown.length, endOf(thrown)]).toEqual([1 + 46 + 15, 'thrown']);
  expect(endOf(fightOut(hooked('angelfish'), REELING.hauls))).toBe('land');
});

test('only the three weakest fighters can be hauled straight in, and tapping is no way round a run', () => {
  const landedBy = (reel) =>
    SPECIES.filter((species) => endOf(fightOut(hooked(species, 345, 500), reel)) === 'land');
  expect(landedBy(REELING.hauls)).toEqual(['minnow', 'goldfish', 'angelfish']);
  expect(landedBy(REELING.taps)).not.toContain('swordfish');
});

describe.each(SPECIES)('a %s', (species) => {
  test.each([0, 24])('is landed by a player who reads it %i frames late', (frames) => {
    const line = fightOut(hooked(species, 345, 500), late(frames));
    expect([endOf(line), line.status.score]).toEqual(['land', SPECIES_TRAITS[species].points]);
  });

  test('gets off a line that is left alone', () => {
    expect(endOf(fightOut(hooked(species), () => false))).toBe('thrown');
  });
});

test('no two species fight alike', () => {
  const routines = SPECIES.map((species) => JSON.stringify(SPECIES_TRAITS[species].routine));
  expect(new Set(routines).size).toBe(13);
});
