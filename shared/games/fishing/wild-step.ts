import { Dice } from '../../engine/dice';
import { FRAMES_PER_SECOND, type GameEvent, type Step } from '../../engine/game';
import { contains, type Point } from '../../engine/geometry';
import type { Controls } from '../../engine/input';
import type { Bait } from './bait';
import { isNibbling, think, THINK_FRAMES } from './behaviour';
import { isRare, rollBreed, type Looks } from './breed';
import { stepFishing, withShoal, type FishingState } from './fishing-state';
import { POND } from './pond';
import { isAtLair, LURE_FRAMES, threatOf, tryToEmerge, type Visit } from './rare-fish';
import type { Catch, Rod } from './rod';
import { tryToPlace } from './shoal';
import type { WildTuning } from './tuning';

const RESPAWN_DELAY_FRAMES = 2 * FRAMES_PER_SECOND;

/** A fish on its way. It looks like the one it replaces, so the pond keeps all ten traits. */
interface Respawn {
  readonly looks: Looks;
  readonly dueAt: number;
}

/** The fish that are still to come. */
interface Stock {
  readonly nextId: number;
  /** Both soonest first. */
  readonly respawns: readonly Respawn[];
  readonly visits: readonly Visit[];
}

/** A round of `wild`. */
export interface WildState {
  readonly tuning: WildTuning;
  readonly fishing: FishingState;
  readonly bait: Bait;
  readonly stock: Stock;
  readonly dice: number;
}

type WildStep = Step<WildState>;

/** One frame of `wild`. */
export function stepWild(before: WildState, controls: Controls): WildStep {
  const { tuning, bait, stock, dice } = before;
  const { state: fishing, events } = stepFishing(before.fishing, controls, tuning);
  const had = before.fishing.rod.caught;
  const has = fishing.rod.caught;
  let now: WildStep = { state: { tuning, fishing, bait, stock, dice }, events };
  if (has && !had) now = amend(now, { bait: bait.eaten() });
  if (had && !has) now = replaceFish(now, had);
  if (controls.once === 'bait') now = baitHook(now);
  if (fishing.frame % THINK_FRAMES !== 0) return now;
  return advanceVisit(respawnFish(nibble(letFishThink(now))));
}

function replaceFish(now: WildStep, gone: Catch): WildStep {
  const { tuning, fishing, bait, stock } = now.state;
  const { looks } = gone.breed;
  if (isRare(looks.species)) return now;
  const respawns = [...stock.respawns, { looks, dueAt: fishing.frame + RESPAWN_DELAY_FRAMES }];
  const isBait = tuning.liveBait && looks.species === 'minnow' && fishing.lastLanded === gone.breed;
  return amend(now, { stock: { ...stock, respawns }, bait: isBait ? bait.withMinnow() : bait });
}

function baitHook(now: WildStep): WildStep {
  const { fishing, bait: before } = now.state;
  const bait = before.withWorm();
  if (fishing.rod.caught || bait === before) return now;
  return amend(now, { bait }, { type: 'bait', ...(fishing.rod.hook ?? POND) });
}

function letFishThink({ state, events }: WildStep): WildStep {
  const { tuning, bait, stock } = state;
  const { frame, rod } = state.fishing;
  const dice = new Dice(state.dice);
  const shoal = state.fishing.shoal.slice();
  const around = {
    frame,
    shoal,
    hook: emptyHookInWater(rod),
    bait: bait.onHook,
    threat: threatOf(stock.visits[0], shoal),
    habitsOf: tuning.habitsOf,
  };
  state.fishing.shoal.forEach((fish, index) => (shoal[index] = think(fish, around, dice)));
  const fishing = withShoal(state.fishing, shoal);
  return { state: { tuning, fishing, bait, stock, dice: dice.state }, events };
}

function nibble(now: WildStep): WildStep {
  const { fishing, bait: before } = now.state;
  const hook = before.onHook ? emptyHookInWater(fishing.rod) : null;
  if (!hook || !fishing.shoal.some((fish) => isNibbling(fish, hook))) return now;
  const bait = before.nibbled(THINK_FRAMES);
  if (!bait.onHook) return amend(now, { bait }, { type: 'stolen', ...hook, mark: 'setback' });
  return amend(now, { bait }, { type: 'nibble', ...hook, value: bait.shareLeft });
}

function respawnFish(now: WildStep): WildStep {
  const { tuning, fishing, stock } = now.state;
  const next = stock.respawns[0];
  if (!next || fishing.frame < next.dueAt) return now;
  const dice = new Dice(now.state.dice);
  const breed = rollBreed(stock.nextId, next.looks, dice);
  const fish = tryToPlace(breed, tuning.habitsOf(next.looks.species).depth, fishing.shoal, dice);
  if (!fish) return amend(now, { dice: dice.state });
  const changes = {
    fishing: withShoal(fishing, [...fishing.shoal, fish]),
    stock: { ...stock, nextId: stock.nextId + 1, respawns: stock.respawns.slice(1) },
    dice: dice.state,
  };
  return amend(now, changes, { type: 'arrive', x: fish.x, y: fish.y, value: breed.id });
}

function advanceVisit(now: WildStep): WildStep {
  const { fishing, stock } = now.state;
  const visit = stock.visits[0];
  if (!visit || fishing.frame < visit.from) return now;
  if (fishing.frame >= visit.until) return endVisit(now, visit);
  if (visit.stage === 'lurking') return lure(now, visit);
  if (visit.stage === 'out') return now;
  return amendVisit(now, { ...visit, stage: 'lurking' }, { type: 'shadow', ...visit.lair });
}

function lure(now: WildStep, visit: Visit): WildStep {
  const { tuning, fishing, bait } = now.state;
  const hook = emptyHookInWater(fishing.rod);
  const wanted = tuning.habitsOf(visit.breed.looks.species).bait;
  if (!hook || bait.onHook !== wanted || !isAtLair(visit, hook))
    return visit.luredFrames > 0 ? amendVisit(now, { ...visit, luredFrames: 0 }) : now;
  const luredFrames = Math.min(LURE_FRAMES, visit.luredFrames + THINK_FRAMES);
  const fish = luredFrames === LURE_FRAMES ? tryToEmerge(visit, hook, fishing.shoal) : null;
  if (!fish) {
    const event = { type: 'stir', ...visit.lair, value: luredFrames / LURE_FRAMES };
    return amendVisit(now, { ...visit, luredFrames }, event);
  }
  const joined = amend(now, { fishing: withShoal(fishing, [fish, ...fishing.shoal]) });
  const event: GameEvent = { type: 'emerge', ...visit.lair, value: fish.breed.id, mark: 'stage' };
  return amendVisit(joined, { ...visit, stage: 'out' }, event);
}

function endVisit(now: WildStep, { breed }: Visit): WildStep {
  const { fishing, stock } = now.state;
  const fish = fishing.shoal.find((each) => each.breed === breed);
  const others = fishing.shoal.filter((each) => each !== fish);
  return amend(
    now,
    { fishing: withShoal(fishing, others), stock: { ...stock, visits: stock.visits.slice(1) } },
    fish && { type: 'leave', x: fish.x, y: fish.y, value: breed.id },
  );
}

function amendVisit(now: WildStep, visit: Visit, event?: GameEvent): WildStep {
  const { stock } = now.state;
  return amend(now, { stock: { ...stock, visits: stock.visits.with(0, visit) } }, event);
}

// Naming each field keeps all states of one shape, which the step relies on for its speed.
function amend(
  { state, events }: WildStep,
  {
    fishing = state.fishing,
    bait = state.bait,
    stock = state.stock,
    dice = state.dice,
  }: Partial<WildState>,
  event?: GameEvent,
): WildStep {
  return {
    state: { tuning: state.tuning, fishing, bait, stock, dice },
    events: event ? [...events, event] : events,
  };
}

function emptyHookInWater({ hook, caught }: Rod): Point | null {
  return hook && !caught && contains(POND, hook) ? hook : null;
}
