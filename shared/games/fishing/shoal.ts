import type { Dice } from '../../engine/dice';
import { itemAt } from '../../engine/item-at';
import { TAU } from '../../engine/maths';
import { dealLooks, rollBreed, type Breed, type Looks, type Species } from './breed';
import { Fish, safeLane, safeX, TURN_FRAMES } from './fish';
import { CRUISING } from './intent';
import { ANY_DEPTH, POND, type Depth } from './pond';
import type { Habits } from './species';

// Very rarely the first fish leave no room for the last. The pond is then stocked afresh.
const PLACING_TRIES = 100;

/** The fish that swim free, in the order of their ids. No two ever overlap. */
export type Shoal = readonly Fish[];

/** What a pond is stocked with. */
export interface Stocking {
  readonly dealLooks: (dice: Dice) => readonly Looks[];
  readonly habitsOf: (species: Species) => Habits;
}

const UNFUSSY: Habits = { depth: ANY_DEPTH, bait: 'worm' };

/** Fish of any looks, which swim anywhere. */
export const RANDOM_STOCKING: Stocking = { dealLooks, habitsOf: () => UNFUSSY };

/** Ten random fish, each in a place of its own. */
export function stockPond(dice: Dice, stocking = RANDOM_STOCKING): Shoal {
  const shoal: Fish[] = [];
  for (const looks of stocking.dealLooks(dice)) {
    const breed = rollBreed(shoal.length, looks, dice);
    let fish = null;
    for (let tries = 0; !fish && tries < PLACING_TRIES; tries++)
      fish = tryToPlace(breed, stocking.habitsOf(looks.species).depth, shoal, dice);
    if (!fish) return stockPond(dice, stocking);
    shoal.push(fish);
  }
  return shoal;
}

/** A fish at a random place in a layer, or null if another is in the way. */
export function tryToPlace(breed: Breed, depth: Depth, shoal: Shoal, dice: Dice): Fish | null {
  const x = dice.between(safeX(breed, POND.x), safeX(breed, POND.x + POND.width));
  const lane = dice.between(safeLane(breed, depth.top), safeLane(breed, depth.bottom));
  const facing = dice.chance(0.5) ? 1 : -1;
  const fish = new Fish(breed, x, lane, dice.between(0, TAU), facing, -TURN_FRAMES, CRUISING);
  return shoal.some((other) => fish.collidesWith(other)) ? null : fish;
}

/**
 * Each fish swims in turn. One that would run into another stays where it is, and both bounce:
 * since they never overlap, they cannot stick.
 */
export function swimAll(shoal: Shoal, frame: number): Shoal {
  const swum = shoal.slice();
  // With `map`, V8 does not inline the making of a fish, and a frame takes a fifth longer.
  let index = 0;
  for (const fish of shoal) swum[index++] = fish.swim(frame);
  return isAnyHindered(shoal, swum) ? takeTurns(shoal, swum, frame) : swum;
}

function takeTurns(before: Shoal, swum: Shoal, frame: number): Shoal {
  const next = before.slice();
  for (let index = 0; index < next.length; index++) {
    const fish = itemAt(next, index);
    // One that has just been bumped swims another way.
    const moved = fish === before[index] ? itemAt(swum, index) : fish.swim(frame);
    const obstacle = obstacleTo(moved, next, index);
    if (obstacle === null) {
      next[index] = moved;
    } else {
      next[index] = fish.bounceOff(obstacle, frame);
      next[next.indexOf(obstacle)] = obstacle.bounceOff(fish, frame);
    }
  }
  return next;
}

function obstacleTo(fish: Fish, shoal: Shoal, ownIndex: number): Fish | null {
  for (let index = 0; index < shoal.length; index++) {
    const other = shoal[index];
    if (other !== undefined && fish.collidesWith(other) && index !== ownIndex) return other;
  }
  return null;
}

// Most frames have no collision, and looking at each pair once shows that in half the time.
function isAnyHindered(before: Shoal, swum: Shoal): boolean {
  for (let later = 1; later < swum.length; later++) {
    const was = before[later];
    const fish = swum[later];
    if (was === undefined || fish === undefined) continue;
    const { x, breed } = fish;
    // The spare unit leaves every close call to `collidesWith`, and to its rounding.
    const span = breed.length + 2 * Math.abs(x - was.x) + 1;
    for (let earlier = 0; earlier < later; earlier++) {
      const other = swum[earlier];
      if (other === undefined || 2 * Math.abs(x - other.x) >= span + other.breed.length) continue;
      if (other.collidesWith(was) || other.collidesWith(fish)) return true;
    }
  }
  return false;
}
