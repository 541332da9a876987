import type { LoopRules, LoopStage } from '../../shared/engine/echo/loop-rules';
import type { LoopState } from '../../shared/engine/echo/loop-state';
import { retrace } from '../../shared/engine/echo/retrace';
import { RETURN_FRAMES } from '../../shared/engine/echo/time-loop';
import { itemAt } from '../../shared/engine/item-at';
import type { Line } from '../../shared/engine/history/line';
import { paceOf, type Pace } from '../../shared/engine/playback/pace';
import { loopLeft, REWIND_SHARE } from '../drawing/loop-return';
import type { Shot } from './game-view';

// In turns, a return must be over by the time that a replay comes to the next frame.
const TURN_RETURN_SHARE = 0.5;

/** In turns a return is a single frame, too short to be followed, so time passes at this speed. */
export const TURN_RETURN_SPEED = 0.2;

/** The frames of a line that are each a whole return. On the clock there are none. */
export function turnReturns({ game, end }: Line): number[] {
  const loops = paceOf(game).realTime ? undefined : game.loopState?.(end.state);
  return loops ? [...loops.echoes, loops].slice(1).map(({ start }) => start) : [];
}

/** How far a picture is through the return to a loop's start, from 0 to 1; null if it is in none. */
export function returnShare(
  { tick, echoes, outcome, returning }: LoopState,
  blend: number,
  pace: Pace,
): number | null {
  if (tick > 0 || echoes.length === 0 || outcome !== 'playing') return null;
  const share = pace.realTime ? 1 - (returning - blend) / RETURN_FRAMES : blend / TURN_RETURN_SHARE;
  return share < 1 ? share : null;
}

/** Gives the shot to draw in place of each: itself or, in a return, the last loop running back. */
export function rewinder<Stage extends LoopStage, World, Self>(
  rules: LoopRules<Stage, World, Self>,
  pace: Pace,
): (shot: Shot<LoopState<Stage, World, Self>>) => Shot<LoopState<Stage, World, Self>> {
  const retraced = new WeakMap<object, LoopState<Stage, World, Self>[]>();
  return (shot) => {
    const { state } = shot;
    const share = returnShare(state, shot.blend, pace);
    if (share === null) return withinLoop(shot);
    if (share >= REWIND_SHARE) return { ...withinLoop(shot), blend: 1 };

    const states = retraced.get(state.echoes) ?? runningBack(rules, state);
    retraced.set(state.echoes, states);
    const time = (states.length - 1) * loopLeft(share);
    const tick = Math.ceil(time);
    const past = (frames: number): typeof state => itemAt(states, Math.max(0, tick - frames));
    const blend = (1 + time - tick) * pace.glideShare;
    return { ...shot, state: past(0), previous: past(1), past, blend, events: [], pointer: null };
  };
}

// What is carried over into the new loop stands still, while all else runs back.
function runningBack<Stage extends LoopStage, World, Self>(
  rules: LoopRules<Stage, World, Self>,
  { stage, echoes }: LoopState<Stage, World, Self>,
): LoopState<Stage, World, Self>[] {
  const left = echoes.at(-1)?.left;
  return retrace(rules, stage, echoes).map((then) =>
    left && rules.carryOver ? { ...then, world: rules.carryOver(then.world, left) } : then,
  );
}

// Nothing glides, trails or sparkles from one loop into the next.
function withinLoop<State extends LoopState>(shot: Shot<State>): Shot<State> {
  const { state } = shot;
  const sinceStart = state.outcome === 'lost' && shot.previous.tick === state.tick ? 0 : state.tick;
  const past = (frames: number): State => shot.past(Math.min(frames, sinceStart));
  const events = shot.events.filter(({ frame }) => frame > state.start);
  return { ...shot, previous: past(1), past, events };
}
