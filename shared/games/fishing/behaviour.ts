import type { Dice } from '../../engine/dice';
import { contains, distanceBetween, type Point } from '../../engine/geometry';
import { sin } from '../../engine/maths';
import type { BaitKind } from './bait';
import type { Species } from './breed';
import { OVERSHOOT, safeX, type Fish } from './fish';
import { CRUISING, cruising, type Intent } from './intent';
import { DECORATIONS, isAtDepth, ROCKS, WEED, WRECK, type Depth } from './pond';
import type { Rod } from './rod';
import type { Shoal } from './shoal';
import type { Habits } from './species';

/** Wild fish make up their minds once in this many frames. */
export const THINK_FRAMES = 8;

/** A fish smells bait from this far, and takes fright at a bare hook this near. */
const SCENT_RANGE = 320;
const FRIGHT_RANGE = 140;

// Fish leave this much room round a rare one.
const THREAT_RANGE = 200;

const NIBBLE_RANGE = 24;
const NIBBLE_GAP = 3;
const FLIGHT_FRAMES = 64;
const FLIGHT_DISTANCE = 400;
const HOMING_DISTANCE = 200;
const HIDING_FRAMES = 420;
const SHELTER_RANGE = 340;
// Left alone, a fish thinks of hiding about once in 40 seconds.
const HIDE_CHANCE = 1 / 300;
const SPEED_FACTORS = { approaching: 1.6, fleeing: 3.2, hiding: 1.6 };
const WOBBLES = { rest: 0.3, run: 0.4, dive: 0.4, thrash: 2.8, sulk: 0.1, beaten: 1 };
const SHELTERS = DECORATIONS.map(({ x, y, width, height }) => ({
  x: x + width / 2,
  y: y + height / 2,
}));

/** What the fish can sense in a frame. */
interface Surroundings {
  readonly frame: number;
  readonly shoal: Shoal;
  /** An empty hook in the water, if there is one. */
  readonly hook: Point | null;
  readonly bait: BaitKind | null;
  /** What the other fish keep away from, if anything. */
  readonly threat: Point | null;
  readonly habitsOf: (species: Species) => Habits;
}

/** Whether a fish is behind a decoration, where it cannot be hooked. */
export function isHidden(fish: Fish): boolean {
  return contains(ROCKS, fish) || contains(WRECK, fish) || contains(WEED, fish);
}

/** Whether a fish has come to the bait and has its mouth at it. */
export function isNibbling(fish: Fish, hook: Point): boolean {
  return fish.intent.mood === 'approaching' && distanceBetween(fish.mouth, hook) <= NIBBLE_RANGE;
}

/** How far the fish on a rod has swung about its mouth, in radians. It struggles in bursts. */
export function struggleTilt({ caught, fight }: Rod, frame: number): number {
  if (!caught) return 0;
  const age = frame - caught.hookedAt;
  const wobble = sin(age * 0.36) * (0.2 + 0.11 * sin(age * 0.08));
  return fight ? fight.tilt + wobble * WOBBLES[fight.move] : wobble;
}

/** A fish after a moment's thought: drawn to bait, scared by a bare hook, or off to hide. */
export function think(fish: Fish, around: Surroundings, dice: Dice): Fish {
  const intent = decide(fish, around, dice);
  const updated = intent === fish.intent ? fish : fish.intending(intent);
  const focus = intent.mood === 'approaching' ? around.hook : intent.goal;
  const behind = focus !== null && (focus.x - fish.x) * fish.facing < -OVERSHOOT;
  return behind ? updated.turn(around.frame) : updated;
}

function decide(fish: Fish, around: Surroundings, dice: Dice): Intent {
  const { frame, hook, bait, threat, shoal } = around;
  const { intent } = fish;
  const busy = frame < intent.until;
  if (intent.mood === 'fleeing' && busy) return intent;
  if (threat && threat !== fish && distanceBetween(fish, threat) < THREAT_RANGE)
    return flee(fish, threat, frame);
  const range = hook ? distanceBetween(fish, hook) : Infinity;
  if (hook && !bait && range < FRIGHT_RANGE) {
    if (!isHidden(fish)) return flee(fish, hook, frame);
    if (intent.mood !== 'hiding' || !busy) return hide(fish, shoal, frame);
  }
  if (busy) return intent;
  const habits = around.habitsOf(fish.breed.looks.species);
  if (hook && bait === habits.bait && range < SCENT_RANGE && isAtDepth(habits.depth, hook.y))
    return approach(fish, hook);
  const shaken = intent.mood === 'fleeing';
  return shaken || dice.chance(HIDE_CHANCE) ? hide(fish, shoal, frame) : cruise(fish, habits.depth);
}

function cruise({ x, lane, facing }: Fish, home: Depth): Intent {
  if (isAtDepth(home, lane)) return CRUISING;
  const goal = { x: x + facing * HOMING_DISTANCE, y: (home.top + home.bottom) / 2 };
  return cruising(goal, 0);
}

function approach(fish: Fish, hook: Point): Intent {
  const side = Math.sign(fish.x - hook.x) || -fish.facing;
  const goal = {
    x: safeX(fish.breed, hook.x + side * (fish.breed.length / 2 + NIBBLE_GAP)),
    y: hook.y,
  };
  return { mood: 'approaching', goal, speedFactor: SPEED_FACTORS.approaching, until: 0 };
}

function flee(fish: Fish, threat: Point, frame: number): Intent {
  const x = safeX(
    fish.breed,
    fish.x + (Math.sign(fish.x - threat.x) || fish.facing) * FLIGHT_DISTANCE,
  );
  const y = fish.y + ((fish.y < threat.y ? -1 : 1) * FRIGHT_RANGE) / 2;
  return {
    mood: 'fleeing',
    goal: { x, y },
    speedFactor: SPEED_FACTORS.fleeing,
    until: frame + FLIGHT_FRAMES,
  };
}

function hide(fish: Fish, shoal: Shoal, frame: number): Intent {
  let goal: Point | null = null;
  let nearest = SHELTER_RANGE;
  for (const shelter of SHELTERS) {
    const range = distanceBetween(fish, shelter);
    if (
      range >= nearest ||
      shoal.some((other) => other !== fish && other.intent.goal === shelter)
    ) {
      continue;
    }
    goal = shelter;
    nearest = range;
  }
  return goal
    ? { mood: 'hiding', goal, speedFactor: SPEED_FACTORS.hiding, until: frame + HIDING_FRAMES }
    : CRUISING;
}
