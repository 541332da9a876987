import { NO_EVENTS, type GameEvent, type Step } from '../../engine/game';
import { contains, type Point } from '../../engine/geometry';
import type { Controls } from '../../engine/input';
import type { Breed, Species } from './breed';
import { Fight, SAFE_TENSION, type FightStyle } from './fight';
import type { Facing, Fish } from './fish';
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
  readonly lastLanded: Breed | null;
}

/** Where the modes differ in how a fish is caught and scored. */
export interface ModeRules {
  /** Whether a fish that the hook touches can be hooked. */
  canHook(fish: Fish): boolean;
  /** Whether good timing counts for this fish. If not, it can only be snagged. */
  canStrike(fish: Fish): boolean;
  /** A further multiplier for hooking this fish. */
  bonus(fish: Fish): number;
  /** How a species fights on the hook, if it does. */
  fightStyleOf(species: Species): FightStyle | null;
  /** A fish's points before any multiplier. */
  worthOf(breed: Breed): number;
  /** The share of its worth that a fish landed in this frame still has. */
  worthShare(frame: number): number;
}

// A hooked fish with less room than this ahead of it runs the other way.
const RUN_ROOM = 130;

// A line whose tension is this far from safe can be heard, once in so many frames.
const AUDIBLE_TENSION = 0.14;
const CREAK_FRAMES = 5;

/** A state at frame 0. */
export function initialState(shoal: Shoal): FishingState {
  return {
    frame: 0,
    shoal,
    rod: Rod.STOWED,
    timing: StrikeTiming.FRESH,
    score: 0,
    landed: 0,
    lastLanded: null,
  };
}

/** The same state with other fish in the water. */
export function withShoal(
  { frame, rod, timing, score, landed, lastLanded }: FishingState,
  shoal: Shoal,
): FishingState {
  return { frame, shoal, rod, timing, score, landed, lastLanded };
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
    lastLanded: before.lastLanded,
  };
  const { hook, caught, fight } = now.rod;
  if (!hook) return noEvents(now);
  if (fight && fight.move !== 'beaten') return fightOn(now, fight, hook);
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
  const timing = now.timing.hooked(now.frame, rules.canStrike(fish));
  const multiplier = timing.multiplier * rules.bonus(fish);
  const { breed, facing } = fish;
  const style = rules.fightStyleOf(breed.looks.species);
  const fight = style && Fight.begin(style, sideWithRoom(hook, facing), now.frame);
  const rod = now.rod.holding({ breed, facing, hookedAt: now.frame, multiplier }, fight);
  return {
    state: { ...now, rod, timing, shoal: now.shoal.filter((each) => each !== fish) },
    events: [{ type: timing.streak > 0 ? 'strike' : 'snag', ...hook, value: multiplier }],
  };
}

function sideWithRoom({ x }: Point, facing: Facing): Facing {
  if (x < POND.x + RUN_ROOM) return 1;
  return x > POND.x + POND.width - RUN_ROOM ? -1 : facing;
}

function fightOn(now: FishingState, fight: Fight, hook: Point): Step<FishingState> {
  const { escape, tension } = fight;
  if (escape) {
    return {
      state: { ...now, rod: now.rod.emptied(), timing: now.timing.missed(now.frame) },
      events: [{ type: escape, ...hook, mark: 'setback' }],
    };
  }
  if (fight.age === 1)
    return { state: now, events: [{ type: fight.move, ...hook, value: fight.style.power }] };
  const creaks =
    now.frame % CREAK_FRAMES === 0 && Math.abs(tension - SAFE_TENSION) > AUDIBLE_TENSION;
  return creaks
    ? { state: now, events: [{ type: 'tension', ...hook, value: tension }] }
    : noEvents(now);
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
  const points = Math.ceil(
    rules.worthOf(caught.breed) * caught.multiplier * rules.worthShare(now.frame),
  );
  return {
    state: {
      ...now,
      rod: now.rod.emptied(),
      score: now.score + points,
      landed: now.landed + 1,
      lastLanded: caught.breed,
    },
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
