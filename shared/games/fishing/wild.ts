import { Dice } from '../../engine/dice';
import { FRAMES_PER_SECOND, type Game, type GameEvent, type Step } from '../../engine/game';
import { contains, type Point } from '../../engine/geometry';
import type { Controls } from '../../engine/input';
import { Bait, NIBBLE_FRAMES } from './bait';
import { rollBreed, SHOAL_SIZE, type Looks } from './breed';
import { classic } from './classic';
import { isHidden, isNibbling, struggleTilt, think, THINK_FRAMES } from './instinct';
import { beginOuting, fishOn, type Bylaws, type Outing } from './outing';
import { POND } from './pond';
import { describeOuting, fingerprintOuting } from './report';
import type { Rod } from './rod';
import { stockPond, tryToPlace } from './shoal';

/** Two minutes. */
export const ROUND_FRAMES = 120 * FRAMES_PER_SECOND;

/** What hooking a fish that came for the bait multiplies its worth by. */
export const BAIT_MULTIPLIER = 2;

const ARRIVAL_DELAY_FRAMES = 2 * FRAMES_PER_SECOND;

/** A fish on its way. It looks like the one it replaces, so the pond keeps all ten traits. */
interface Newcomer {
  readonly id: number;
  readonly looks: Looks;
  readonly dueAt: number;
}

/** A round of `wild`. */
export interface WildState {
  readonly outing: Outing;
  readonly bait: Bait;
  /** Soonest first. */
  readonly newcomers: readonly Newcomer[];
  readonly dice: number;
}

const BYLAWS: Bylaws = {
  canHook: (fish) => !isHidden(fish),
  bonus: ({ intent }) => (intent.mood === 'approaching' ? BAIT_MULTIPLIER : 1),
  freshness: () => 1,
};

function step(before: WildState, controls: Controls): Step<WildState> {
  const { state: outing, events } = fishOn(before.outing, controls, BYLAWS);
  let { bait, newcomers } = before;
  const { caught } = before.outing.rod;
  if (caught && !outing.rod.caught) {
    const id = SHOAL_SIZE + before.outing.landed;
    const dueAt = outing.frame + ARRIVAL_DELAY_FRAMES;
    newcomers = [...newcomers, { id, looks: caught.breed.looks, dueAt }];
  }
  if (outing.rod.caught && bait.onHook) bait = bait.eaten();
  let now = { state: { outing, bait, newcomers, dice: before.dice }, events };
  if (controls.once === 'bait') now = baitHook(now);
  return outing.frame % THINK_FRAMES === 0 ? admitNewcomer(nibble(letFishThink(now))) : now;
}

function baitHook(now: Step<WildState>): Step<WildState> {
  const { outing, bait: before } = now.state;
  const bait = before.applied();
  if (outing.rod.caught || bait === before) return now;
  return amend(now, { bait }, { type: 'bait', ...(outing.rod.hook ?? POND) });
}

function letFishThink({ state, events }: Step<WildState>): Step<WildState> {
  const { frame, shoal: unthinking, rod, timing, score, landed } = state.outing;
  const dice = new Dice(state.dice);
  const shoal = unthinking.slice();
  const around = { frame, shoal, hook: emptyHookInWater(rod), baited: state.bait.onHook };
  unthinking.forEach((fish, index) => (shoal[index] = think(fish, around, dice)));
  const outing = { frame, shoal, rod, timing, score, landed };
  return {
    state: { outing, bait: state.bait, newcomers: state.newcomers, dice: dice.state },
    events,
  };
}

function nibble(now: Step<WildState>): Step<WildState> {
  const { outing, bait: before } = now.state;
  const hook = before.onHook ? emptyHookInWater(outing.rod) : null;
  if (!hook || !outing.shoal.some((fish) => isNibbling(fish, hook))) return now;
  const bait = before.nibbled(THINK_FRAMES);
  if (!bait.onHook) return amend(now, { bait }, { type: 'stolen', ...hook, mark: 'setback' });
  return amend(now, { bait }, { type: 'nibble', ...hook, value: bait.morsel / NIBBLE_FRAMES });
}

function admitNewcomer(now: Step<WildState>): Step<WildState> {
  const { outing, newcomers } = now.state;
  const [next] = newcomers;
  if (!next || outing.frame < next.dueAt) return now;
  const dice = new Dice(now.state.dice);
  const fish = tryToPlace(rollBreed(next.id, next.looks, dice), outing.shoal, dice);
  if (!fish) return { state: { ...now.state, dice: dice.state }, events: now.events };
  const joined = { ...outing, shoal: [...outing.shoal, fish] };
  const changes = { outing: joined, newcomers: newcomers.slice(1), dice: dice.state };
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
    const outing = beginOuting(stockPond(dice));
    return { outing, bait: Bait.FULL, newcomers: [], dice: dice.state };
  },
  step,
  status: ({ outing }) => ({ score: outing.score, over: outing.frame >= ROUND_FRAMES }),
  describe({ outing, bait }) {
    const { caught } = outing.rod;
    const tilt = caught ? struggleTilt(caught, outing.frame) : 0;
    return {
      ...describeOuting(outing, tilt, (fish) => ({
        mood: fish.intent.mood,
        hidden: isHidden(fish),
      })),
      bait: bait.worms,
      baited: bait.onHook,
      secondsLeft: (ROUND_FRAMES - outing.frame) / FRAMES_PER_SECOND,
    };
  },
  fingerprint: ({ outing, bait, dice }) => [
    dice,
    bait.worms,
    bait.morsel,
    ...fingerprintOuting(outing),
  ],
};
