import { Dice } from '../../engine/dice';
import { FRAMES_PER_SECOND, type Game, type GameEvent, type Step } from '../../engine/game';
import { contains, type Point } from '../../engine/geometry';
import type { Controls } from '../../engine/input';
import { Bait } from './bait';
import { rollBreed, SHOAL_SIZE, type Looks } from './breed';
import { classic } from './classic';
import { isHidden, isNibbling, struggleTilt, think, THINK_FRAMES } from './behaviour';
import { initialState, stepFishing, type FishingState } from './fishing-state';
import { POND } from './pond';
import { describeFishing, fingerprintFishing } from './describe';
import type { Rod } from './rod';
import { stockPond, tryToPlace } from './shoal';
import { RULES_1, type WildTuning } from './tuning';

const RESPAWN_DELAY_FRAMES = 2 * FRAMES_PER_SECOND;

/** A fish on its way. It looks like the one it replaces, so the pond keeps all ten traits. */
interface Respawn {
  readonly id: number;
  readonly looks: Looks;
  readonly dueAt: number;
}

/** A round of `wild`. */
export interface WildState {
  readonly tuning: WildTuning;
  readonly fishing: FishingState;
  readonly bait: Bait;
  /** Soonest first. */
  readonly respawns: readonly Respawn[];
  readonly dice: number;
}

function step(before: WildState, controls: Controls): Step<WildState> {
  const { state: fishing, events } = stepFishing(before.fishing, controls, before.tuning);
  let { bait, respawns } = before;
  const { caught } = before.fishing.rod;
  if (caught && !fishing.rod.caught) {
    const id = SHOAL_SIZE + before.fishing.landed;
    const dueAt = fishing.frame + RESPAWN_DELAY_FRAMES;
    respawns = [...respawns, { id, looks: caught.breed.looks, dueAt }];
  }
  if (fishing.rod.caught && bait.onHook) bait = bait.eaten();
  let now = {
    state: { tuning: before.tuning, fishing, bait, respawns, dice: before.dice },
    events,
  };
  if (controls.once === 'bait') now = baitHook(now);
  return fishing.frame % THINK_FRAMES === 0 ? respawnFish(nibble(letFishThink(now))) : now;
}

function baitHook(now: Step<WildState>): Step<WildState> {
  const { fishing, bait: before } = now.state;
  const bait = before.applied();
  if (fishing.rod.caught || bait === before) return now;
  return amend(now, { bait }, { type: 'bait', ...(fishing.rod.hook ?? POND) });
}

function letFishThink({ state, events }: Step<WildState>): Step<WildState> {
  const { frame, shoal: before, rod, timing, score, landed } = state.fishing;
  const dice = new Dice(state.dice);
  const shoal = before.slice();
  const around = { frame, shoal, hook: emptyHookInWater(rod), baited: state.bait.onHook };
  before.forEach((fish, index) => (shoal[index] = think(fish, around, dice)));
  const fishing = { frame, shoal, rod, timing, score, landed };
  return {
    state: {
      tuning: state.tuning,
      fishing,
      bait: state.bait,
      respawns: state.respawns,
      dice: dice.state,
    },
    events,
  };
}

function nibble(now: Step<WildState>): Step<WildState> {
  const { fishing, bait: before } = now.state;
  const hook = before.onHook ? emptyHookInWater(fishing.rod) : null;
  if (!hook || !fishing.shoal.some((fish) => isNibbling(fish, hook))) return now;
  const bait = before.nibbled(THINK_FRAMES);
  if (!bait.onHook) return amend(now, { bait }, { type: 'stolen', ...hook, mark: 'setback' });
  return amend(now, { bait }, { type: 'nibble', ...hook, value: bait.shareLeft });
}

function respawnFish(now: Step<WildState>): Step<WildState> {
  const { fishing, respawns } = now.state;
  const [next] = respawns;
  if (!next || fishing.frame < next.dueAt) return now;
  const dice = new Dice(now.state.dice);
  const fish = tryToPlace(rollBreed(next.id, next.looks, dice), fishing.shoal, dice);
  if (!fish) return { state: { ...now.state, dice: dice.state }, events: now.events };
  const joined = { ...fishing, shoal: [...fishing.shoal, fish] };
  const changes = { fishing: joined, respawns: respawns.slice(1), dice: dice.state };
  return amend(now, changes, { type: 'arrive', x: fish.x, y: fish.y, value: next.id });
}

function amend(
  now: Step<WildState>,
  changes: Partial<WildState>,
  event: GameEvent,
): Step<WildState> {
  return { state: { ...now.state, ...changes }, events: [...now.events, event] };
}

function emptyHookInWater({ hook, caught }: Rod): Point | null {
  return hook && !caught && contains(POND, hook) ? hook : null;
}

/** What remains of a round. */
export function secondsLeft({ tuning, fishing }: WildState): number {
  return (tuning.roundFrames - fishing.frame) / FRAMES_PER_SECOND;
}

/** A round against the clock among fish that notice the hook, with a tin of worms. */
export function makeWild(tuning: WildTuning): Game<WildState> {
  return {
    id: { game: 'fishing', mode: 'wild', rules: tuning.rules },
    title: classic.title,
    pace: 'clock',
    scored: true,
    field: classic.field,
    actions: { press: 'held', bait: 'once' },
    options: {},
    setup(seed) {
      const dice = new Dice(seed);
      const fishing = initialState(stockPond(dice));
      return { tuning, fishing, bait: Bait.tinOf(tuning.worms), respawns: [], dice: dice.state };
    },
    step,
    status: ({ fishing }) => ({ score: fishing.score, over: fishing.frame >= tuning.roundFrames }),
    describe(state) {
      const { fishing, bait } = state;
      const { caught } = fishing.rod;
      const tilt = caught ? struggleTilt(caught, fishing.frame) : 0;
      return {
        ...describeFishing(fishing, tilt, (fish) => ({
          mood: fish.intent.mood,
          hidden: isHidden(fish),
        })),
        bait: bait.worms,
        baited: bait.onHook,
        secondsLeft: secondsLeft(state),
      };
    },
    fingerprint: ({ fishing, bait, dice }) => [
      dice,
      bait.worms,
      bait.nibbleFramesLeft,
      ...fingerprintFishing(fishing),
    ],
  };
}

/** `wild` under rules 1. */
export const wild = makeWild(RULES_1);
