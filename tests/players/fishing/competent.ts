import { Dice } from '../../../shared/engine/dice';
import { isHidden, isNibbling } from '../../../shared/games/fishing/behaviour';
import { distanceBetween } from '../../../shared/engine/geometry';
import { worthOf } from '../../../shared/games/fishing/breed';
import { input } from '../player';
import { hand } from './hand';
import { wildAngler } from './wild-angler';

const PATIENCE_FRAMES = 240;

/** The fish that pays best for the way to it. */
function choose(shoal, hook) {
  const appeal = (fish) => worthOf(fish.breed) / (300 + distanceBetween(fish, hook));
  return shoal.reduce((best, fish) => (!best || appeal(fish) > appeal(best) ? fish : best), null);
}

/** Reels in what is hooked, draws breath, and otherwise leaves the frame to `hunt`. */
function angler(seed, hunt) {
  const dice = new Dice(seed);
  const mouse = hand();
  let readyAt = 40;
  return (fishing, frame, bait) => {
    const { pointer } = mouse;
    if (fishing.rod.caught) {
      readyAt = frame + dice.whole(20, 45);
      return input({ pointer, held: ['press'] });
    }
    if (frame < readyAt) return input({ pointer });
    const { press = false, once = null } = hunt({ mouse, fishing, frame, bait, dice });
    if (press) readyAt = frame + 35;
    return input({ pointer, held: press ? ['press'] : [], once });
  };
}

/** Follows one fish and strikes when the hook is on it. Now and then it strikes too soon. */
function chaser(canHook = () => true) {
  let [quarry, reach] = [null, 0];
  return ({ mouse, fishing, dice }) => {
    let fish = fishing.shoal.find((each) => each.breed.id === quarry && canHook(each));
    if (!fish) {
      fish = choose(fishing.shoal.filter(canHook), mouse.hook());
      [quarry, reach] = [fish?.breed.id, dice.chance(0.1) ? 80 : 18];
    }
    if (!fish) return {};
    mouse.moveHookTo({ x: fish.x + fish.facing * 10, y: fish.y });
    const press = distanceBetween(mouse.hook(), fish) < reach;
    if (press) quarry = null;
    return { press };
  };
}

/** Baits the hook, waits in open water for a nibble, and chases when the worms run out. */
function baiter() {
  const chase = chaser((fish) => !isHidden(fish));
  let [spot, since, nibbles] = [null, 0, 0];
  return (moment) => {
    const { mouse, fishing, frame, bait, dice } = moment;
    if (!bait.onHook) {
      spot = null;
      return bait.worms > 0 ? { once: 'bait' } : chase(moment);
    }
    if (!spot || frame - since > PATIENCE_FRAMES) {
      const fish = choose(fishing.shoal, mouse.hook());
      const x = Math.max(120, Math.min(920, fish.x + fish.facing * dice.between(110, 170)));
      [spot, since, nibbles] = [{ x, y: Math.min(fish.y, 440) }, frame, 0];
    }
    const nibbler = fishing.shoal.find((fish) => isNibbling(fish, mouse.hook()) && !isHidden(fish));
    if (nibbler && ++nibbles > 14) spot = { x: nibbler.mouth.x - nibbler.facing * 8, y: nibbler.y };
    mouse.moveHookTo(spot);
    return { press: nibbles > 28 && Boolean(nibbler?.touches(mouse.hook())) };
  };
}

export const players = {
  classic: (_game, seed) => angler(seed, chaser()),
  wild: (game, seed) => {
    if (game.id.rules > 1) return wildAngler()(game, seed);
    const play = angler(seed, baiter());
    return ({ fishing, bait }, frame) => play(fishing, frame, bait);
  },
};
