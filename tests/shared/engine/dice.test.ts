import { expect, test } from 'vitest';
import { Dice } from '../../../shared/engine/dice';

const times = (count, roll) => Array.from({ length: count }, roll);

// As shares of 2³², these are 0.573, 0.238, 0.106 and 0.297.
const ROLLS_OF_SEED_0 = [2_462_723_854, 1_020_716_019, 454_327_756, 1_275_600_319];

test('a seed always gives the same rolls', () => {
  const dice = new Dice(0);
  expect(times(4, () => dice.next() * 2 ** 32)).toEqual(ROLLS_OF_SEED_0);
  expect(new Dice(0xffffffff).next() * 2 ** 32).toBe(920_564_995);
});

test('the state is all that there is to them', () => {
  const dice = new Dice(0);
  dice.next();
  expect(dice.state).toBe(0x9e3779b9);
  expect(new Dice(dice.state).next() * 2 ** 32).toBe(ROLLS_OF_SEED_0[1]);
});

test('each kind of roll takes one number', () => {
  const dice = new Dice(0);
  expect(dice.between(10, 20)).toBeCloseTo(15.734, 3);
  expect([dice.whole(1, 6), dice.chance(0.11), dice.pick([...'abcd'])]).toEqual([2, true, 'b']);
});

test('a shuffle draws from what is left, and leaves its items alone', () => {
  expect(new Dice(0).shuffle(Object.freeze([...'abcd']))).toEqual([...'cabd']);
});

test('the first roll of neighbouring seeds is fair, both ends included', () => {
  const faces = times(60_000, (_, seed) => new Dice(seed).whole(1, 6));
  for (let face = 1; face <= 6; face++) {
    // The standard deviation is 91.
    expect(Math.abs(faces.filter((each) => each === face).length - 10_000)).toBeLessThan(365);
  }
});

test('a chance of 0 never comes, and a chance of 1 always does', () => {
  const dice = new Dice(9);
  expect(times(1000, () => dice.chance(0))).not.toContain(true);
  expect(times(1000, () => dice.chance(1))).not.toContain(false);
});
