import type { Dice } from '../../engine/dice';
import type { Point } from '../../engine/geometry';
import { hypot, sin } from '../../engine/maths';
import { OVERSHOOT, safeX, type Fish } from './fish';
import { CRUISING, type Intent } from './intent';
import { DECORATIONS, isCovered } from './pond';
import type { Catch } from './rod';
import type { Shoal } from './shoal';

/** Wild fish make up their minds once in this many frames. */
export const THINK_FRAMES = 8;

/** A fish smells bait from this far, and takes fright at a bare hook this near. */
const SCENT_RANGE = 320;
const FRIGHT_RANGE = 140;

const NIBBLE_RANGE = 24;
const NIBBLE_GAP = 3;
const FLIGHT_FRAMES = 64;
const FLIGHT_DISTANCE = 400;
const HIDING_FRAMES = 420;
const SHELTER_RANGE = 340;
// Left alone, a fish thinks of hiding about once in 40 seconds.
const HIDE_CHANCE = 1 / 300;
const SPEED_FACTORS = { approaching: 1.6, fleeing: 3.2, hiding: 1.6 };
const SHELTERS = DECORATIONS.map(({ x, y, width, height }) => ({
  x: x + width / 2,
  y: y + height / 2,
}));

/** What the fish can sense in a frame. */
export interface Surroundings {
  readonly frame: number;
  readonly shoal: Shoal;
  /** An empty hook in the water, if there is one. */
  readonly hook: Point | null;
  readonly baited: boolean;
}

/** Whether a fish is behind a decoration, where it cannot be hooked. */
export function isHidden(fish: Fish): boolean {
  return isCovered(fish);
}

/** Whether a fish has come to the bait and has its mouth at it. */
export function isNibbling(fish: Fish, hook: Point): boolean {
  return fish.intent.mood === 'approaching' && distance(fish.mouth, hook) <= NIBBLE_RANGE;
}

/** How far a hooked fish has swung about its mouth, in radians. It fights in bursts. */
export function struggleTilt({ hookedAt }: Catch, frame: number): number {
  const age = frame - hookedAt;
  return sin(age * 0.36) * (0.2 + 0.11 * sin(age * 0.08));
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
  const { frame, hook, baited, shoal } = around;
  const { intent } = fish;
  const busy = frame < intent.until;
  if (intent.mood === 'fleeing' && busy) return intent;
  const range = hook ? distance(fish, hook) : Infinity;
  if (hook && !baited && range < FRIGHT_RANGE) {
    if (!isHidden(fish)) return flee(fish, hook, frame);
    if (intent.mood !== 'hiding' || !busy) return hide(fish, shoal, frame);
  }
  if (busy) return intent;
  if (hook && baited && range < SCENT_RANGE) return approach(fish, hook);
  const shaken = intent.mood === 'fleeing';
  return shaken || dice.chance(HIDE_CHANCE) ? hide(fish, shoal, frame) : CRUISING;
}

function approach(fish: Fish, hook: Point): Intent {
  const side = Math.sign(fish.x - hook.x) || -fish.facing;
  const goal = {
    x: safeX(fish.breed, hook.x + side * (fish.breed.length / 2 + NIBBLE_GAP)),
    y: hook.y,
  };
  return { mood: 'approaching', goal, speedFactor: SPEED_FACTORS.approaching, until: 0 };
}

function flee(fish: Fish, hook: Point, frame: number): Intent {
  const x = safeX(
    fish.breed,
    fish.x + (Math.sign(fish.x - hook.x) || fish.facing) * FLIGHT_DISTANCE,
  );
  const y = fish.y + ((fish.y < hook.y ? -1 : 1) * FRIGHT_RANGE) / 2;
  return {
    mood: 'fleeing',
    goal: { x, y },
    speedFactor: SPEED_FACTORS.fleeing,
    until: frame + FLIGHT_FRAMES,
  };
}

function hide(fish: Fish, shoal: Shoal, frame: number): Intent {
  let [goal, nearest]: [Point | null, number] = [null, SHELTER_RANGE];
  for (const shelter of SHELTERS) {
    const range = distance(fish, shelter);
    if (
      range >= nearest ||
      shoal.some((other) => other !== fish && other.intent.goal === shelter)
    ) {
      continue;
    }
    [goal, nearest] = [shelter, range];
  }
  return goal
    ? { mood: 'hiding', goal, speedFactor: SPEED_FACTORS.hiding, until: frame + HIDING_FRAMES }
    : CRUISING;
}

function distance(a: Point, b: Point): number {
  return hypot(a.x - b.x, a.y - b.y);
}
