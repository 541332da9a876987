import type { Dice } from '../../engine/dice';
import { FRAMES_PER_SECOND } from '../../engine/game';
import { distanceBetween, type Point } from '../../engine/geometry';
import { rollBreed, type Breed, type Looks } from './breed';
import { Fish, safeLane, TURN_FRAMES } from './fish';
import { CRUISING } from './intent';
import type { Shoal } from './shoal';
import { LOOKS } from './species';

/** A fish that is in no shoal. It comes once a round, as a shadow that has to be lured out. */
export interface RareFish {
  readonly looks: Looks;
  /** Its shadow lies at one of these. */
  readonly lairs: readonly Point[];
}

const lairsAt = (y: number, ...xs: number[]): Point[] => xs.map((x) => ({ x, y }));

/** The deep lairs lie in the gaps between the rocks, the wreck and the weed. */
export const RARE_FISH: readonly RareFish[] = [
  { looks: LOOKS.koi, lairs: lairsAt(332, 200, 400, 640, 870) },
  { looks: LOOKS.moray, lairs: lairsAt(520, 345, 750) },
  { looks: LOOKS.sturgeon, lairs: lairsAt(505, 345, 750) },
];

/** The right bait must be this near to a shadow, for this long, to bring its fish out. */
export const LURE_RANGE = 80;
export const LURE_FRAMES = 72;

const FIRST_VISIT_FRAME = 16 * FRAMES_PER_SECOND;
const VISIT_INTERVAL_FRAMES = 34 * FRAMES_PER_SECOND;
const VISIT_FRAMES = 26 * FRAMES_PER_SECOND;

/** One rare fish's stay in the pond. */
export interface Visit {
  readonly breed: Breed;
  readonly lair: Point;
  /** The frames in which it comes and goes. */
  readonly from: number;
  readonly until: number;
  /** How long the right bait has been at the lair. */
  readonly luredFrames: number;
  readonly stage: 'due' | 'lurking' | 'out';
}

/** A visit by each rare fish, in a random order. Their ids are below those of any shoal. */
export function planVisits(rareFish: readonly RareFish[], dice: Dice): Visit[] {
  return dice.shuffle(rareFish).map(({ looks, lairs }, index) => {
    const from = FIRST_VISIT_FRAME + index * VISIT_INTERVAL_FRAMES;
    const [breed, lair] = [rollBreed(-2 - index, looks, dice), dice.pick(lairs)];
    return { breed, lair, from, until: from + VISIT_FRAMES, luredFrames: 0, stage: 'due' };
  });
}

/** Whether a hook is near enough to a shadow to be noticed. */
export function isAtLair({ lair }: Visit, hook: Point): boolean {
  return distanceBetween(lair, hook) <= LURE_RANGE;
}

/** The fish coming out of its lair towards the hook, or null while another is in the way. */
export function tryToEmerge({ breed, lair }: Visit, hook: Point, shoal: Shoal): Fish | null {
  const facing = hook.x < lair.x ? -1 : 1;
  const fish = new Fish(breed, lair.x, safeLane(breed, lair.y), 0, facing, -TURN_FRAMES, CRUISING);
  return shoal.some((other) => fish.collidesWith(other)) ? null : fish;
}

/** What the other fish keep away from: a shadow that stirs, or the fish that came out of it. */
export function threatOf(visit: Visit | undefined, shoal: Shoal): Point | null {
  if (visit?.stage === 'out') return shoal.find(({ breed }) => breed === visit.breed) ?? null;
  return visit && visit.luredFrames > 0 ? visit.lair : null;
}
