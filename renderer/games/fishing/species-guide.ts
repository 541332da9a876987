import type { BaitKind } from '../../../shared/games/fishing/bait';
import { isRare, usualBreed, type Species } from '../../../shared/games/fishing/breed';
import { gramsOf, LOOKS, SPECIES_TRAITS } from '../../../shared/games/fishing/species';
import type { WildState } from '../../../shared/games/fishing/wild-step';
import { msg, t } from '../../../shared/text/translate';
import { at } from '../../drawing/paint';
import type { Brush, Collection, LegendEntry } from '../game-view';
import { paintPortrait } from './fish/portrait';

const PICTURE = { width: 68, height: 40 };

/** What each species is called. */
export const SPECIES_NAMES: Readonly<Record<Species, string>> = {
  minnow: msg('Minnow'),
  goldfish: msg('Goldfish'),
  // Translators: The pufferfish.
  puffer: msg('Puffer'),
  angelfish: msg('Angelfish'),
  wrasse: msg('Wrasse'),
  // Translators: The fish.
  pike: msg('Pike'),
  swordfish: msg('Swordfish'),
  catfish: msg('Catfish'),
  grouper: msg('Grouper'),
  // Translators: The anglerfish.
  angler: msg('Angler'),
  koi: msg('Koi'),
  moray: msg('Moray'),
  sturgeon: msg('Sturgeon'),
};

const BITES: Readonly<Record<BaitKind, string>> = {
  worm: msg('It bites on a worm.'),
  minnow: msg('It bites on a minnow.'),
};

const NOTES: Readonly<Record<Species, string>> = {
  minnow: msg('It barely fights, and stays on the hook as bait.'),
  // Translators: “It” is a fish, and a run is a dash away from the rod.
  goldfish: msg('It makes gentle runs.'),
  puffer: msg('It puffs up and sulks.'),
  angelfish: msg('It thrashes, then darts off.'),
  wrasse: msg('It runs twice in a row.'),
  pike: msg('It runs, and turns straight into a thrash.'),
  swordfish: msg('It makes long, hard runs.'),
  catfish: msg('It sulks, then dives.'),
  grouper: msg('It dives at once, again and again.'),
  angler: msg('It plays dead, then dives and thrashes.'),
  koi: msg('It runs, thrashes and dives.'),
  moray: msg('It thrashes before and after each dive.'),
  sturgeon: msg('It dives, sulks and runs, with all its weight.'),
};

const ALL_SPECIES = Object.values(LOOKS).map(({ species }) => species);

/** Every species, by where it lives, with its worth, its bait and its way of fighting. */
export const SPECIES_LEGEND: readonly LegendEntry[] = ALL_SPECIES.map((species) => {
  const { points, depth, bait } = SPECIES_TRAITS[species];
  const rare = isRare(species);
  return {
    section: rare ? msg('Rare') : depth.name,
    name: SPECIES_NAMES[species],
    meaning: () =>
      [
        t('It is worth {points, plural, one {# point} other {# points}}.', { points }),
        t(BITES[bait]),
        ...(rare ? [`${t(depth.name)}.`] : []),
        t(NOTES[species]),
      ].join(' '),
    draw: (brush) => drawSpecies(brush, species),
  };
});

/** The species that a player can land, and the weight of each catch. */
export const SPECIES_COLLECTION: Collection<WildState> = {
  items: ALL_SPECIES.map((species) => ({
    id: species,
    name: SPECIES_NAMES[species],
    hint: () => hintOf(species),
    rare: isRare(species),
    draw: (brush) => drawSpecies(brush, species),
  })),
  collected: ({ type }, { fishing: { lastLanded } }) =>
    type === 'land' && lastLanded
      ? { id: lastLanded.looks.species, size: gramsOf(lastLanded) }
      : null,
  formatSize: formatWeight,
};

/** "420 g" or "5.52 kg". */
export function formatWeight(grams: number): string {
  return grams < 1000
    ? t('{grams} g', { grams })
    : t('{kilograms, number, ::.00} kg', { kilograms: grams / 1000 });
}

function hintOf(species: Species): string {
  const { depth, bait } = SPECIES_TRAITS[species];
  const place = { depth: t(depth.name) };
  if (!isRare(species))
    // Translators: Where a fish lives, and its bait.
    return bait === 'worm' ? t('{depth}, on a worm.', place) : t('{depth}, on a minnow.', place);
  return bait === 'worm'
    ? t('{depth}: hold a worm by its shadow.', place)
    : t('{depth}: hold a minnow by its shadow.', place);
}

function drawSpecies(brush: Brush, species: Species): void {
  const breed = usualBreed(LOOKS[species]);
  const scale = Math.min(PICTURE.width / breed.length, PICTURE.height / breed.height);
  at(brush, 0, 0, () => paintPortrait(brush, breed), scale);
}
