import { Line } from '../../../../shared/engine/history/line';
import { classic } from '../../../../shared/games/fishing/classic';
import { usualBreed } from '../../../../shared/games/fishing/breed';
import { Fish } from '../../../../shared/games/fishing/fish';
import { CRUISING } from '../../../../shared/games/fishing/intent';
import { initialState } from '../../../../shared/games/fishing/fishing-state';
import { LOOKS as SPECIES_LOOKS } from '../../../../shared/games/fishing/species';
import { wild1, wild2 } from '../../../../shared/games/fishing/wild';
import { repeat } from '../../../players/player';

const LOOKS = { species: 'pike', colour: 'gold', skin: 'dots', tail: 'arcs', fins: 'quads' };

/** A fish with round numbers: 100 by 50, one unit a frame, on a flat wave, worth 100. */
export function fishAt(x, y, { facing = 1, ...breed } = {}) {
  const plain = {
    id: 0,
    looks: LOOKS,
    length: 100,
    height: 50,
    speed: 1,
    amplitude: 10,
    waveRate: 0,
  };
  return new Fish({ ...plain, ...breed }, x, y, 0, facing, -100, CRUISING);
}

const numbered = (shoal) =>
  shoal.map((fish, id) => fishAt(fish.x, fish.y, { ...fish.breed, facing: fish.facing, id }));

/** A round of `classic` with only these fish. */
export function classicWith(...shoal) {
  return Line.begin({ ...classic, setup: () => initialState(numbered(shoal)) }, 1);
}

/** A fish of its species' usual size. */
export function speciesAt(species, x, y, more = {}) {
  const { looks, length, height } = usualBreed(SPECIES_LOOKS[species]);
  return fishAt(x, y, { looks, length, height, ...more });
}

const staged =
  (game) =>
  (...shoal) => {
    const setup = (seed) => ({ ...game.setup(seed, {}), fishing: initialState(numbered(shoal)) });
    return Line.begin({ ...game, setup }, 1);
  };

/** A round of `wild`, under rules 1 or 2, with only these fish. */
export const [wildWith, wild2With] = [staged(wild1), staged(wild2)];

/** Plays on with the button as `holds(fight, frame)` says, until the hook is empty. */
export function fightOut(hooked, holds) {
  let line = hooked;
  for (let rod; (rod = line.end.state.fishing.rod).fight && !line.status.over;) {
    line = line.play(repeat(1, { held: holds(rod.fight, line.length) ? ['press'] : [] }));
  }
  return line;
}

/** What the `state` command prints for a frame, the last by default. */
export function stateOf(line, frame = line.length) {
  return line.game.describe(line.frameAt(frame).state);
}

export const wait = (frames) => repeat(frames);
export const hover = (frames, x, y) => repeat(frames, { pointer: { x, y } });
export const hold = (frames, x, y) => repeat(frames, { pointer: { x, y }, held: ['press'] });
