import { Dice } from '../../engine/dice';
import { FRAMES_PER_SECOND, type Game, type GameEvent, type Step } from '../../engine/game';
import { contains, type Point } from '../../engine/geometry';
import type { Controls } from '../../engine/input';
import { Bait, NIBBLE_FRAMES } from './bait';
import { rollBreed, SHOAL_SIZE, type Looks } from './breed';
import { classic } from './classic';
import { isHidden, isNibbling, struggleTilt, think, THINK_FRAMES } from './behaviour';
import { initialState, stepFishing, type ModeRules, type FishingState } from './fishing-state';
import { POND } from './pond';
import { describeFishing, fingerprintFishing } from './describe';
import type { Rod } from './rod';
import { stockPond, tryToPlace } from './shoal';

/** Two minutes. */
export const ROUND_FRAMES = 120 * FRAMES_PER_SECOND;

/** What hooking a fish that came for the bait multiplies its worth by. */
export const BAIT_MULTIPLIER = 2;

const RESPAWN_DELAY_FRAMES = 2 * FRAMES_PER_SECOND;

/** A fish on its way. It looks like the one it replaces, so the pond keeps all ten traits. */
interface Respawn {
  readonly id: number;
  readonly looks: Looks;
  readonly dueAt: number;
}

/** A round of `wild`. */
export interface WildState {
  readonly fishing: FishingState;
  readonly bait: Bait;
  /** Soonest first. */
  readonly respawns: readonly Respawn[];
  readonly dice: number;
}

const RULES: ModeRules = {
  canHook: (fish) => !isHidden(fish),
  bonus: ({ intent }) => (intent.mood === 'approaching' ? BAIT_MULTIPLIER : 1),
  worthShare: () => 1,
};

function step(before: WildState, controls: Controls): Step<WildState> {
  const { state: fishing, events } = stepFishing(before.fishing, controls, RULES);
  let { bait, respawns } = before;
  const { caught } = before.fishing.rod;
  if (caught && !fishing.rod.caught) {
    const id = SHOAL_SIZE + before.fishing.landed;
    const dueAt = fishing.frame + RESPAWN_DELAY_FRAMES;
    respawns = [...respawns, { id, looks: caught.breed.looks, dueAt }];
  }
  if (fishing.rod.caught && bait.onHook) bait = bait.eaten();
  let now = { state: { fishing, bait, respawns, dice: before.dice }, events };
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
    state: { fishing, bait: state.bait, respawns: state.respawns, dice: dice.state },
    events,
  };
}

function nibble(now: Step<WildState>): Step<WildState> {
  const { fishing, bait: before } = now.state;
  const hook = before.onHook ? emptyHookInWater(fishing.rod) : null;
  if (!hook || !fishing.shoal.some((fish) => isNibbling(fish, hook))) return now;
  const bait = before.nibbled(THINK_FRAMES);
  if (!bait.onHook) return amend(now, { bait }, { type: 'stolen', ...hook, mark: 'setback' });
  return amend(
    now,
    { bait },
    { type: 'nibble', ...hook, value: bait.nibbleFramesLeft / NIBBLE_FRAMES },
  );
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

/** Two minutes among fish that notice the hook, with a tin of worms. */
export const wild: Game<WildState> = {
  id: { game: 'fishing', mode: 'wild', rules: 1 },
  title: classic.title,
  pace: 'clock',
  scored: true,
  field: classic.field,
  actions: { press: 'held', bait: 'once' },
  options: {},
  setup(seed) {
    const dice = new Dice(seed);
    const fishing = initialState(stockPond(dice));
    return { fishing, bait: Bait.FULL, respawns: [], dice: dice.state };
  },
  step,
  status: ({ fishing }) => ({ score: fishing.score, over: fishing.frame >= ROUND_FRAMES }),
  describe({ fishing, bait }) {
    const { caught } = fishing.rod;
    const tilt = caught ? struggleTilt(caught, fishing.frame) : 0;
    return {
      ...describeFishing(fishing, tilt, (fish) => ({
        mood: fish.intent.mood,
        hidden: isHidden(fish),
      })),
      bait: bait.worms,
      baited: bait.onHook,
      secondsLeft: (ROUND_FRAMES - fishing.frame) / FRAMES_PER_SECOND,
    };
  },
  fingerprint: ({ fishing, bait, dice }) => [
    dice,
    bait.worms,
    bait.nibbleFramesLeft,
    ...fingerprintFishing(fishing),
  ],
};
