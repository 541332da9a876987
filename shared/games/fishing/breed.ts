import type { Dice } from '../../engine/dice';
import { itemAt } from '../../engine/item-at';
import { TAU } from '../../engine/maths';

/** Each species' usual length and height, tail and fins included. */
const SIZES = {
  minnow: [78, 44],
  puffer: [84, 64],
  angelfish: [84, 72],
  goldfish: [90, 58],
  angler: [100, 66],
  wrasse: [106, 62],
  grouper: [116, 68],
  catfish: [122, 56],
  swordfish: [132, 54],
  pike: [130, 50],
  koi: [128, 64],
  moray: [164, 46],
  sturgeon: [176, 60],
} as const;

export type Species = keyof typeof SIZES;

/** The species of every shoal. The others are rare. */
export const COMMON_SPECIES: readonly Species[] = [
  'minnow',
  'puffer',
  'angelfish',
  'goldfish',
  'angler',
  'wrasse',
  'grouper',
  'catfish',
  'swordfish',
  'pike',
];

const COLOURS = [
  'scarlet',
  'tangerine',
  'gold',
  'lime',
  'jade',
  'ice',
  'cobalt',
  'violet',
  'rose',
  'pearl',
  'copper',
] as const;
const SKINS = ['arc-scales', 'triangle-scales', 'stripes', 'dots'] as const;
const TAILS = ['triangles', 'arcs', 'scissors'] as const;
const FINS = ['triangle-and-quad', 'arc-and-quad', 'quads'] as const;

/** How many fish a full pond holds: one of each species. */
export const SHOAL_SIZE = COMMON_SPECIES.length;

/** What tells one fish from another, apart from its size. */
export interface Looks {
  readonly species: Species;
  readonly colour: (typeof COLOURS)[number] | 'moss' | 'slate';
  readonly skin: (typeof SKINS)[number];
  readonly tail: (typeof TAILS)[number];
  readonly fins: (typeof FINS)[number];
}

/** All about a fish that never changes. */
export interface Breed {
  /** Counts up through a round. */
  readonly id: number;
  readonly looks: Looks;
  /** From mouth to tail tip, and from fin tip to fin tip. */
  readonly length: number;
  readonly height: number;
  /** In units a frame. */
  readonly speed: number;
  /** How far its sine wave goes up and down, and how many radians of it pass in a frame. */
  readonly amplitude: number;
  readonly waveRate: number;
}

// A fish of this length swims about one unit a frame; shorter ones are quicker.
const BRISK_LENGTH = 76;

/** Looks for a whole shoal. Traits are dealt like cards, so that every one of them turns up. */
export function dealLooks(dice: Dice): Looks[] {
  const deal = <Trait>(traits: readonly Trait[]): Trait[] =>
    dice.shuffle(COMMON_SPECIES.map((_, index) => itemAt(traits, index % traits.length)));
  const [colours, skins, tails, fins] = [
    dice.shuffle(COLOURS),
    deal(SKINS),
    deal(TAILS),
    deal(FINS),
  ];
  return dice.shuffle(COMMON_SPECIES).map((species, index) => ({
    species,
    colour: itemAt(colours, index),
    skin: itemAt(skins, index),
    tail: itemAt(tails, index),
    fins: itemAt(fins, index),
  }));
}

/** A fish with these looks, of a random size and pace. */
export function rollBreed(id: number, looks: Looks, dice: Dice): Breed {
  const [usualLength, usualHeight] = SIZES[looks.species];
  const growth = dice.between(0.88, 1.1);
  const length = Math.round(usualLength * growth);
  return {
    id,
    looks,
    length,
    height: Math.round(usualHeight * growth),
    speed: (BRISK_LENGTH / length) * dice.between(0.9, 1.15),
    amplitude: dice.whole(7, 12),
    waveRate: TAU / dice.whole(170, 260),
  };
}

/** A fish of its species' usual size, to be looked at: it does not swim. */
export function usualBreed(looks: Looks): Breed {
  const [length, height] = SIZES[looks.species];
  return { id: 0, looks, length, height, speed: 0, amplitude: 0, waveRate: 0 };
}

/** Whether a species is in no shoal. */
export function isRare(species: Species): boolean {
  return !COMMON_SPECIES.includes(species);
}

/** A fish's volume, as a multiple of what is usual for its species. */
export function bulkOf({ looks, length, height }: Breed): number {
  const [usualLength, usualHeight] = SIZES[looks.species];
  return (length * height * height) / (usualLength * usualHeight * usualHeight);
}

// A fish 100 long that swims one unit a frame is worth 100.
const WORTH_SCALE = 10_000;

/** A fish's points before any multiplier. Small, quick fish are worth more. */
export function worthOf({ speed, length }: Pick<Breed, 'speed' | 'length'>): number {
  return Math.round((WORTH_SCALE * speed) / length);
}
