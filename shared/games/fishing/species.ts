import type { BaitKind } from './bait';
import { bulkOf, type Breed, type Looks, type Species } from './breed';
import type { FightStyle } from './fight';
import { DEEP, MIDWATER, SHALLOWS, type Depth } from './pond';

/** Where a species lives and bites, and on what. */
export interface Habits {
  readonly depth: Depth;
  readonly bait: BaitKind;
}

/** A species as rules 2 of `wild` know it. */
interface SpeciesTraits extends Habits, FightStyle {
  /** The worth and the weight of one of the usual size. */
  readonly points: number;
  readonly grams: number;
}

/** The deeper or the fussier a species, the more it is worth and the harder it fights. */
// prettier-ignore
export const SPECIES_TRAITS: Readonly<Record<Species, SpeciesTraits>> = {
  minnow: {
    points: 20, grams: 90, depth: SHALLOWS, bait: 'worm', power: 0.5, reelSpeed: 1.3,
    routine: [['run', 16], ['rest', 50]],
  },
  goldfish: {
    points: 35, grams: 400, depth: SHALLOWS, bait: 'worm', power: 0.35, reelSpeed: 1.1,
    routine: [['run', 36], ['rest', 70]],
  },
  puffer: {
    points: 45, grams: 900, depth: SHALLOWS, bait: 'worm', power: 1, reelSpeed: 0.9,
    routine: [['sulk', 150], ['rest', 40]],
  },
  angelfish: {
    points: 50, grams: 700, depth: MIDWATER, bait: 'worm', power: 0.5, reelSpeed: 1.1,
    routine: [['thrash', 36], ['rest', 24], ['run', 26], ['rest', 60]],
  },
  wrasse: {
    points: 65, grams: 1800, depth: MIDWATER, bait: 'worm', power: 1, reelSpeed: 1.1,
    routine: [['run', 26], ['rest', 16], ['run', 26], ['rest', 70]],
  },
  pike: {
    points: 160, grams: 5500, depth: MIDWATER, bait: 'minnow', power: 1.2, reelSpeed: 1,
    routine: [['run', 36], ['thrash', 40], ['rest', 60]],
  },
  swordfish: {
    points: 190, grams: 14_000, depth: MIDWATER, bait: 'minnow', power: 1.3, reelSpeed: 1,
    routine: [['run', 80], ['rest', 65]],
  },
  catfish: {
    points: 90, grams: 7000, depth: DEEP, bait: 'worm', power: 1.1, reelSpeed: 1,
    routine: [['sulk', 110], ['dive', 28], ['rest', 70]],
  },
  grouper: {
    points: 100, grams: 11_000, depth: DEEP, bait: 'worm', power: 1.1, reelSpeed: 1,
    routine: [['dive', 40], ['rest', 80]],
  },
  angler: {
    points: 110, grams: 4000, depth: DEEP, bait: 'worm', power: 1.2, reelSpeed: 1,
    routine: [['rest', 70], ['dive', 28], ['thrash', 36]],
  },
  koi: {
    points: 200, grams: 9000, depth: SHALLOWS, bait: 'worm', power: 1.2, reelSpeed: 0.7,
    routine: [['run', 40], ['rest', 36], ['thrash', 30], ['dive', 26], ['rest', 70]],
  },
  moray: {
    points: 260, grams: 12_000, depth: DEEP, bait: 'worm', power: 1.3, reelSpeed: 1,
    routine: [['thrash', 44], ['dive', 28], ['thrash', 30], ['rest', 75]],
  },
  sturgeon: {
    points: 420, grams: 38_000, depth: DEEP, bait: 'minnow', power: 1.4, reelSpeed: 0.9,
    routine: [['dive', 40], ['sulk', 110], ['run', 56], ['rest', 85]],
  },
};

/** A species always looks the same, so that it is known on sight. The common ten show every trait. */
// prettier-ignore
export const LOOKS: Readonly<Record<Species, Looks>> = {
  minnow: { species: 'minnow', colour: 'ice', skin: 'arc-scales', tail: 'scissors', fins: 'triangle-and-quad' },
  goldfish: { species: 'goldfish', colour: 'tangerine', skin: 'arc-scales', tail: 'arcs', fins: 'arc-and-quad' },
  puffer: { species: 'puffer', colour: 'gold', skin: 'dots', tail: 'arcs', fins: 'arc-and-quad' },
  angelfish: { species: 'angelfish', colour: 'rose', skin: 'stripes', tail: 'triangles', fins: 'triangle-and-quad' },
  wrasse: { species: 'wrasse', colour: 'jade', skin: 'triangle-scales', tail: 'triangles', fins: 'quads' },
  pike: { species: 'pike', colour: 'lime', skin: 'stripes', tail: 'scissors', fins: 'quads' },
  swordfish: { species: 'swordfish', colour: 'cobalt', skin: 'triangle-scales', tail: 'scissors', fins: 'triangle-and-quad' },
  catfish: { species: 'catfish', colour: 'copper', skin: 'dots', tail: 'triangles', fins: 'quads' },
  grouper: { species: 'grouper', colour: 'scarlet', skin: 'dots', tail: 'arcs', fins: 'quads' },
  angler: { species: 'angler', colour: 'violet', skin: 'triangle-scales', tail: 'triangles', fins: 'arc-and-quad' },
  koi: { species: 'koi', colour: 'pearl', skin: 'arc-scales', tail: 'arcs', fins: 'arc-and-quad' },
  moray: { species: 'moray', colour: 'moss', skin: 'dots', tail: 'arcs', fins: 'quads' },
  sturgeon: { species: 'sturgeon', colour: 'slate', skin: 'triangle-scales', tail: 'scissors', fins: 'triangle-and-quad' },
};

/** What a fish weighs, in grams. */
export function gramsOf(breed: Breed): number {
  return Math.round(SPECIES_TRAITS[breed.looks.species].grams * bulkOf(breed));
}

/** A fish's points before any multiplier: those of its species, in proportion to its weight. */
export function worthByWeight(breed: Breed): number {
  return Math.round(SPECIES_TRAITS[breed.looks.species].points * bulkOf(breed));
}
