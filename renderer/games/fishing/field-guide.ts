import { Dice } from '../../../shared/engine/dice';
import { rollBreed, type Breed, type Looks } from '../../../shared/games/fishing/breed';
import { msg } from '../../../shared/text/translate';
import { at, fill } from '../../drawing/paint';
import type { Brush, LegendEntry } from '../game-view';
import { anatomyOf } from './fish/anatomy';
import { FINS, TAILS } from './fish/fins';
import { PALETTES } from './fish/palettes';
import { paintPortrait } from './fish/portrait';
import type { TraitPainter } from './fish/skins';

const SAMPLE_HEIGHT = 34;
const INK = '#3d4763';
const PLAIN: Looks = {
  species: 'minnow',
  colour: 'gold',
  skin: 'dots',
  tail: 'triangles',
  fins: 'quads',
};

/** The ten traits that every shoal shows. */
export const FIELD_GUIDE: readonly LegendEntry[] = [
  skin('arc-scales', 'gold', msg('Round scales'), msg('The scales are rows of arcs.')),
  skin('triangle-scales', 'scarlet', msg('Sharp scales'), msg('The scales are rows of triangles.')),
  skin('stripes', 'jade', msg('Stripes'), msg('Stripes run from back to belly.')),
  // Translators: A pattern on a fish.
  skin('dots', 'cobalt', msg('Dots'), msg('Dots run from head to tail.')),
  tail('triangles', msg('Fan tail'), msg('The tail is three triangles.')),
  tail('arcs', msg('Petal tail'), msg('The tail is three arcs.')),
  tail('scissors', msg('Scissor tail'), msg('The tail is two open blades.')),
  fins('triangle-and-quad', msg('Pointed fin'), msg('The top fin is a triangle.')),
  fins('arc-and-quad', msg('Round fin'), msg('The top fin is an arc.')),
  fins('quads', msg('Square fins'), msg('Both fins have four sides.')),
];

function skin(
  trait: Looks['skin'],
  colour: Looks['colour'],
  name: string,
  meaning: string,
): LegendEntry {
  const draw = specimen({ skin: trait, colour }, paintPortrait);
  return { section: msg('Skins'), name, meaning, draw };
}

function tail(trait: Looks['tail'], name: string, meaning: string): LegendEntry {
  return { section: msg('Tails and fins'), name, meaning, draw: onSilhouette(TAILS[trait]) };
}

function fins(trait: Looks['fins'], name: string, meaning: string): LegendEntry {
  return { section: msg('Tails and fins'), name, meaning, draw: onSilhouette(FINS[trait]) };
}

function onSilhouette(paintTrait: TraitPainter): LegendEntry['draw'] {
  return specimen({}, (brush, breed) => {
    const anatomy = anatomyOf(breed);
    paintTrait(brush, anatomy, PALETTES.scarlet);
    fill(brush, anatomy.body, INK);
  });
}

function specimen(
  looks: Partial<Looks>,
  paint: (brush: Brush, breed: Breed) => void,
): LegendEntry['draw'] {
  return (brush) => {
    const breed = rollBreed(0, { ...PLAIN, ...looks }, new Dice(1));
    at(brush, 0, 0, () => paint(brush, breed), SAMPLE_HEIGHT / breed.height);
  };
}
