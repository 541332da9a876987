import { usualBreed, isRare, type Species } from '../../../shared/games/fishing/breed';
import { gramsOf, LOOKS, SPECIES_TRAITS } from '../../../shared/games/fishing/species';
import type { WildState } from '../../../shared/games/fishing/wild-step';
import { at } from '../../drawing/paint';
import { capitalised } from '../../ui/phrases';
import type { Brush, Collection, LegendEntry } from '../game-view';
import { paintPortrait } from './fish/portrait';

const PICTURE = { width: 68, height: 40 };

const NOTES: Readonly<Record<Species, string>> = {
  minnow: 'It barely fights, and stays on the hook as bait.',
  goldfish: 'It makes gentle runs.',
  puffer: 'It puffs up and sulks.',
  angelfish: 'It thrashes, then darts off.',
  wrasse: 'It runs twice in a row.',
  pike: 'It runs, and turns straight into a thrash.',
  swordfish: 'It makes long, hard runs.',
  catfish: 'It sulks, then dives.',
  grouper: 'It dives at once, again and again.',
  angler: 'It plays dead, then dives and thrashes.',
  koi: 'It runs, thrashes and dives.',
  moray: 'It thrashes before and after each dive.',
  sturgeon: 'It dives, sulks and runs, with all its weight.',
};

const ALL_SPECIES = Object.values(LOOKS).map(({ species }) => species);

/** Every species, by where it lives, with its worth, its bait and its way of fighting. */
export const SPECIES_LEGEND: readonly LegendEntry[] = ALL_SPECIES.map((species) => {
  const { points, depth, bait } = SPECIES_TRAITS[species];
  const rare = isRare(species);
  return {
    section: rare ? 'Rare' : depth.name,
    name: capitalised(species),
    meaning: `It is worth ${points} points, and bites on a ${bait}. ${rare ? `${depth.name}. ` : ''}${NOTES[species]}`,
    draw: (brush) => drawSpecies(brush, species),
  };
});

/** The species that a player can land, and the weight of each catch. */
export const SPECIES_COLLECTION: Collection<WildState> = {
  items: ALL_SPECIES.map((species) => ({
    id: species,
    name: capitalised(species),
    hint: hintOf(species),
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
  return grams < 1000 ? `${grams} g` : `${(grams / 1000).toFixed(2)} kg`;
}

function hintOf(species: Species): string {
  const { depth, bait } = SPECIES_TRAITS[species];
  return isRare(species)
    ? `${depth.name}: hold a ${bait} by its shadow.`
    : `${depth.name}, on a ${bait}.`;
}

function drawSpecies(brush: Brush, species: Species): void {
  const breed = usualBreed(LOOKS[species]);
  const scale = Math.min(PICTURE.width / breed.length, PICTURE.height / breed.height);
  at(brush, 0, 0, () => paintPortrait(brush, breed), scale);
}
