// Players of `wild` under rules 2, with and without each of its skills.
import { Dice } from '../../../shared/engine/dice';
import { clamp } from '../../../shared/engine/maths';
import { isHidden, isNibbling } from '../../../shared/games/fishing/behaviour';
import { distanceBetween } from '../../../shared/engine/geometry';
import { isRare } from '../../../shared/games/fishing/breed';
import { SPECIES_TRAITS } from '../../../shared/games/fishing/species';
import { input } from '../player';
import { hand } from './hand';

// The players see a fight this late, as a person does.
const REACTION_FRAMES = 16;
const PATIENCE_FRAMES = 200;

const traitsOf = ({ breed }) => SPECIES_TRAITS[breed.looks.species];
const isMinnow = ({ breed }) => breed.looks.species === 'minnow';

/** Whether to hold the button, given the fight as it was a moment ago. */
export const REELING = {
  reads: ({ move, tension }) =>
    move === 'sulk' ? tension < 0.58 : move !== 'run' && move !== 'dive',
  hauls: () => true,
  taps: (_fight, frame) => frame % 16 < 8,
};

/** The fish that pays best for the way to it. */
function choose(shoal, hook) {
  const appeal = (fish) => traitsOf(fish).points / (300 + distanceBetween(fish, hook));
  return shoal.reduce((best, fish) => (!best || appeal(fish) > appeal(best) ? fish : best), null);
}

/** Runs a fish down, and strikes when the hook is on it. */
function chase(mouse, shoal) {
  const fish = choose(
    shoal.filter((each) => !isHidden(each)),
    mouse.hook(),
  );
  if (!fish) return {};
  mouse.moveHookTo({ x: fish.x + fish.facing * 10, y: fish.y });
  return { press: distanceBetween(mouse.hook(), fish) < 18 };
}

/** Offers a fish its bait at its depth, and strikes at the bite. */
function baiter(seeksRare, wanted) {
  let [spot, since, nibbles] = [null, 0, 0];
  return (mouse, { fishing: { shoal, frame }, bait, stock }) => {
    const visit = seeksRare && stock.visits[0]?.stage !== 'due' ? stock.visits[0] : undefined;
    const lurker = visit?.stage === 'lurking' ? visit : undefined;
    const needsMinnow = bait.worms === 0 || (lurker && traitsOf(lurker).bait === 'minnow');
    if (!bait.onHook) {
      spot = null;
      return bait.worms > 0 ? { once: 'bait' } : chase(mouse, shoal.filter(isMinnow));
    }
    const takers = shoal.filter((fish) => traitsOf(fish).bait === bait.onHook);
    const prized = takers.filter(
      (fish) => isRare(fish.breed.looks.species) || (needsMinnow && isMinnow(fish)),
    );
    if (!spot || frame - since > PATIENCE_FRAMES) {
      const fish = choose(prized.length > 0 ? prized : takers.filter(wanted), mouse.hook());
      if (!fish) return { once: 'bait' };
      const { top, bottom } = traitsOf(fish).depth;
      const x = clamp(fish.x + fish.facing * 120, 90, 950);
      [spot, since, nibbles] = [
        { x, y: clamp(fish.y, top + 8, Math.min(bottom - 8, 470)) },
        frame,
        0,
      ];
    }
    if (lurker && traitsOf(lurker).bait === bait.onHook)
      [spot, since] = [{ x: lurker.lair.x + 70, y: lurker.lair.y - 20 }, frame];
    const nibbler = shoal.find((fish) => isNibbling(fish, mouse.hook()) && !isHidden(fish));
    if (nibbler && ++nibbles > 14) spot = { x: nibbler.mouth.x - nibbler.facing * 8, y: nibbler.y };
    mouse.moveHookTo(spot);
    return { press: nibbles > 28 && Boolean(nibbler?.touches(mouse.hook())) };
  };
}

/** A player with the chosen skills; by default, all of them. */
export function wildAngler({ baits = true, seeksRare = baits, reel = REELING.reads } = {}) {
  return (_game, seed) => {
    const [dice, mouse] = [new Dice(seed), hand()];
    // One who cannot play a fish has the sense to go for those that can be hauled straight in.
    const wanted = (fish) => reel === REELING.reads || traitsOf(fish).power <= 0.5;
    const hunt = baits
      ? baiter(seeksRare, wanted)
      : (_, { fishing }) => chase(mouse, fishing.shoal.filter(wanted));
    let [readyAt, seen] = [40, []];
    return (state, frame) => {
      const { pointer } = mouse;
      const { fight } = state.fishing.rod;
      if (fight) {
        readyAt = frame + dice.whole(20, 45);
        const late = seen.push(fight) > REACTION_FRAMES ? seen.shift() : null;
        return input({ pointer, held: !late || reel(late, frame) ? ['press'] : [] });
      }
      seen = [];
      if (frame < readyAt) return input({ pointer });
      const { press = false, once = null } = hunt(mouse, state);
      if (press) readyAt = frame + 35;
      return input({ pointer, held: press ? ['press'] : [], once });
    };
  };
}

/** Drags the hook through the whole pond with the button down, letting go only to cast again. */
export function sweeper() {
  return ({ fishing }, frame) =>
    input({
      pointer: { x: 520 + 460 * Math.sin(frame / 50), y: 130 + 110 * Math.sin(frame / 130) },
      held: fishing.rod.woundIn ? [] : ['press'],
    });
}
