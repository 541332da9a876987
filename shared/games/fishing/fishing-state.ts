import { NO_EVENTS, type GameEvent, type Step } from '../../engine/game';
import { contains, type Point } from '../../engine/geometry';
import type { Controls } from '../../engine/input';
import type { Breed } from './breed';
import type { Fish } from './fish';
import { POND } from './pond';
import { Rod, type Catch } from './rod';
import { swimAll, type Shoal } from './shoal';
import { StrikeTiming } from './strike';

/** What both modes share: the fish, the tackle and the score. */
export interface FishingState {
  readonly frame: number;
  readonly shoal: Shoal;
  readonly rod: Rod;
  readonly timing: StrikeTiming;
  readonly score: number;
  /** How many fish have been landed. */
  readonly landed: number;
}

/** Where the modes differ in how a fish is caught and scored. */
export interface ModeRules {
  /** Whether a fish that the hook touches can be hooked. */
  canHook(fish: Fish): boolean;
  /** A further multiplier for hooking this fish. */
  bonus(fish: Fish): number;
  /** The share of its worth that a fish landed in this frame still has. */
  worthShare(frame: number): number;
}

// A fish 100 long that swims one unit a frame is worth 100.
const WORTH_SCALE = 10_000;

/** A fish's points before any multiplier. Small, quick fish are worth more. */
export function worthOf({ speed, length }: Pick<Breed, 'speed' | 'length'>): number {
  return Math.round((WORTH_SCALE * speed) / length);
}

/** A state at frame 0. */
export function initialState(shoal: Shoal): FishingState {
  return { frame: 0, shoal, rod: Rod.STOWED, timing: StrikeTiming.FRESH, score: 0, landed: 0 };
}

/** One frame: the fish swim, the line moves, and then the hook takes, lifts or misses. */
export function stepFishing(
  before: FishingState,
  controls: Controls,
  rules: ModeRules,
): Step<FishingState> {
  const frame = before.frame + 1;
  const buttonDown = controls.held.length > 0;
  const now: FishingState = {
    frame,
    shoal: swimAll(before.shoal, frame),
    rod: before.rod.update(controls.pointer, buttonDown),
    timing: controls.pressed.length > 0 ? before.timing.pressed(frame) : before.timing,
    score: before.score,
    landed: before.landed,
  };
  const { hook, caught } = now.rod;
  if (!hook) return noEvents(now);
  if (caught) return buttonDown ? lift(now, caught, hook, before.rod, rules) : noEvents(now);
  if (!contains(POND, hook)) return noEvents(now);
  if (buttonDown) return strike(now, hook, rules);
  return controls.released.length > 0 && !before.rod.woundIn ? miss(now, hook) : noEvents(now);
}

function noEvents(state: FishingState): Step<FishingState> {
  return { state, events: NO_EVENTS };
}

function strike(now: FishingState, hook: Point, rules: ModeRules): Step<FishingState> {
  const fish = now.shoal.find((each) => each.touches(hook) && rules.canHook(each));
  if (!fish) return noEvents(now);
  const timing = now.timing.hooked(now.frame);
  const multiplier = timing.multiplier * rules.bonus(fish);
  const { breed, facing } = fish;
  const rod = now.rod.holding({ breed, facing, hookedAt: now.frame, multiplier });
  return {
    state: { ...now, rod, timing, shoal: now.shoal.filter((each) => each !== fish) },
    events: [{ type: timing.streak > 0 ? 'strike' : 'snag', ...hook, value: multiplier }],
  };
}

function lift(
  now: FishingState,
  caught: Catch,
  hook: Point,
  was: Rod,
  rules: ModeRules,
): Step<FishingState> {
  if (now.rod.line?.length === 0) return land(now, caught, hook, rules);
  const surfaced = hook.y < POND.y && (was.hook?.y ?? 0) >= POND.y;
  return surfaced
    ? { state: now, events: [{ type: 'splash', x: hook.x, y: POND.y }] }
    : noEvents(now);
}

function land(now: FishingState, caught: Catch, hook: Point, rules: ModeRules): Step<FishingState> {
  const points = Math.ceil(worthOf(caught.breed) * caught.multiplier * rules.worthShare(now.frame));
  return {
    state: { ...now, rod: now.rod.landed(), score: now.score + points, landed: now.landed + 1 },
    events: [{ type: 'land', ...hook, value: points, mark: 'gain' }],
  };
}

function miss(now: FishingState, hook: Point): Step<FishingState> {
  const event: GameEvent = { type: 'miss', ...hook };
  return {
    state: { ...now, timing: now.timing.missed(now.frame) },
    events: [now.timing.deliberate ? { ...event, mark: 'setback' } : event],
  };
}
