import { Dice } from '../../../shared/engine/dice';
import { rollBreed, type Breed, type Looks } from '../../../shared/games/fishing/breed';
import { at, fill } from '../../drawing/paint';
import type { Brush, LegendEntry } from '../game-view';
import { anatomyOf } from './fish/anatomy';
import { PALETTES } from './fish/palettes';
import { FINS, TAILS } from './fish/fins';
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
  skin('arc-scales', 'gold', 'Round scales', 'The scales are rows of arcs.'),
  skin('triangle-scales', 'scarlet', 'Sharp scales', 'The scales are rows of triangles.'),
  skin('stripes', 'jade', 'Stripes', 'Stripes run from back to belly.'),
  skin('dots', 'cobalt', 'Dots', 'Dots run from head to tail.'),
  tail('triangles', 'Fan tail', 'The tail is three triangles.'),
  tail('arcs', 'Petal tail', 'The tail is three arcs.'),
  tail('scissors', 'Scissor tail', 'The tail is two open blades.'),
  fins('triangle-and-quad', 'Pointed fin', 'The top fin is a triangle.'),
  fins('arc-and-quad', 'Round fin', 'The top fin is an arc.'),
  fins('quads', 'Square fins', 'Both fins have four sides.'),
];

function skin(
  trait: Looks['skin'],
  colour: Looks['colour'],
  name: string,
  meaning: string,
): LegendEntry {
  const draw = specimen({ skin: trait, colour }, paintPortrait);
  return { section: 'Skins', name, meaning, draw };
}

function tail(trait: Looks['tail'], name: string, meaning: string): LegendEntry {
  return { section: 'Tails and fins', name, meaning, draw: onSilhouette(TAILS[trait]) };
}

function fins(trait: Looks['fins'], name: string, meaning: string): LegendEntry {
  return { section: 'Tails and fins', name, meaning, draw: onSilhouette(FINS[trait]) };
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
