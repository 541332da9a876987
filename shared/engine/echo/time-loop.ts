import { msg } from '../../text/translate';
import { NO_EVENTS, type Game, type GameEvent, type Step } from '../game';
import type { Controls } from '../input';
import { itemAt } from '../item-at';
import type { Level } from '../level';
import { paceOf } from '../playback/pace';
import { MOST_SELVES, type LoopRules, type LoopStage } from './loop-rules';
import { knownParOf, poseAt, starsOf, type Echo, type LoopState } from './loop-state';
import { LOOP_ACTION } from './script';
import { append, itemsOf, tapeOf } from './tape';

/** On the clock, how many frames the return to a loop's start takes. Input in them does nothing. */
export const RETURN_FRAMES = 84;

/** An echo mode: an ordinary game, which also keeps the rules that it was made from. */
export interface EchoGame<
  Stage extends LoopStage,
  World,
  Self,
  OptionName extends string = 'stage',
  OwnLevel extends Level = Level,
> extends Game<LoopState<Stage, World, Self>, OptionName, OwnLevel> {
  readonly loopRules: LoopRules<Stage, World, Self>;
}

/**
 * Makes a game in which a stage is played over and over, each time beside all the selves that
 * played it before. Its inputs are the loops one after another, so it needs nothing new of the
 * time machine or of files. It adds the option `stage`, the action `loop`, and the events `loop`,
 * `won` (whose value is the stars) and `lost`.
 */
export function timeLoop<Stage extends LoopStage, World, Self>(
  rules: LoopRules<Stage, World, Self>,
): EchoGame<Stage, World, Self> {
  const { id, title, pace, field, stages } = rules;
  return {
    id,
    title,
    pace,
    field,
    scored: false,
    actions: { ...rules.actions, [LOOP_ACTION]: 'once' },
    options: {
      stage: { label: msg('Stage'), kind: 'whole', min: 1, max: stages.length, default: 1 },
    },
    loopRules: rules,
    loopState: (state) => state,

    setup: (_seed, { stage }) => beginLoop(rules, itemAt(stages, stage - 1), []),
    step(state, controls) {
      if (state.returning > 0) return keepReturning(state, controls);
      if (rules.isClinched?.(state.world, state.stage)) return playTick(rules, state, controls);
      const ends = controls.once === LOOP_ACTION || isLoopOver(rules, state);
      return ends ? endLoop(rules, state, controls) : playTick(rules, state, controls);
    },
    status: ({ outcome }) => ({ score: 0, over: outcome !== 'playing' }),
    describe: (state) => ({
      ...rules.describe(state.world, state.stage),
      stage: stages.indexOf(state.stage) + 1,
      loop: state.selves.length,
      tick: state.tick,
      ticks: state.stage.ticks,
      par: knownParOf(state.stage),
      won: state.outcome === 'won',
      stars: starsOf(state),
      selves: state.selves.map((self) => rules.describeSelf(self)),
    }),
    fingerprint: ({ stage, start, tick, world, selves }) => [
      ...[stages.indexOf(stage), selves.length, start, tick],
      ...rules.fingerprint(world, selves),
    ],
  };
}

/** The state at tick 0 of the loop that follows some echoes. */
export function beginLoop<Stage extends LoopStage, World, Self>(
  rules: LoopRules<Stage, World, Self>,
  stage: Stage,
  echoes: readonly Echo<Self, World>[],
): LoopState<Stage, World, Self> {
  const self = rules.spawn(stage, echoes.length);
  const fresh = rules.begin(stage, echoes.length + 1);
  const left = echoes.at(-1)?.left;
  return {
    stage,
    echoes,
    start: 0,
    returning: 0,
    tick: 0,
    world: left && rules.carryOver ? rules.carryOver(fresh, left) : fresh,
    selves: [...echoes.map((echo) => poseAt(echo, 0)), self],
    trail: tapeOf(self),
    pointing: false,
    outcome: 'playing',
  };
}

/** One tick on, with the live self in a pose. */
export function advance<Stage extends LoopStage, World, Self>(
  rules: LoopRules<Stage, World, Self>,
  before: LoopState<Stage, World, Self>,
  self: Self,
  pointing = before.pointing,
): Step<LoopState<Stage, World, Self>> {
  const { stage, echoes, start } = before;
  const tick = before.tick + 1;
  const poses = echoes.map((echo) => poseAt(echo, tick));
  poses.push(self);
  const { state: world, events, selves = poses } = rules.step(before.world, poses, stage, tick);
  const trail = append(before.trail, self);
  const unwon = rules.isLost?.(world, stage) ? 'lost' : 'playing';
  const outcome = rules.isWon(world, stage) ? 'won' : unwon;
  // Spelt out because this runs in every frame, and a spread is several times slower.
  return {
    state: { stage, echoes, start, returning: 0, tick, world, selves, trail, pointing, outcome },
    events,
  };
}

/** Whether a loop has run out, so that the next frame ends it whatever its input. */
function isLoopOver<Stage extends LoopStage, World, Self>(
  rules: LoopRules<Stage, World, Self>,
  { tick, stage, world }: LoopState<Stage, World, Self>,
): boolean {
  return tick >= stage.ticks || (rules.isSpent?.(world, stage) ?? false);
}

function playTick<Stage extends LoopStage, World, Self>(
  rules: LoopRules<Stage, World, Self>,
  before: LoopState<Stage, World, Self>,
  controls: Controls,
): Step<LoopState<Stage, World, Self>> {
  const { world, stage, tick, selves } = before;
  const pointing = isPointing(before, controls);
  // A new self has not seen the pointer move, and would otherwise ignore where it rests.
  const seen = tick === 0 && pointing ? { ...controls, pointerMoved: true } : controls;
  const echoes = before.echoes.map((echo) => poseAt(echo, tick + 1));
  const self = rules.act(itemAt(selves, echoes.length), seen, world, stage, tick + 1, echoes);
  const step = advance(rules, before, self, pointing);
  const { state } = step;
  if (state.outcome !== 'won') return step;
  const won = centred(rules, { type: 'won', value: starsOf(state), mark: 'gain' });
  return { state, events: [...step.events, won] };
}

function endLoop<Stage extends LoopStage, World, Self>(
  rules: LoopRules<Stage, World, Self>,
  before: LoopState<Stage, World, Self>,
  controls: Controls,
): Step<LoopState<Stage, World, Self>> {
  if (before.selves.length === MOST_SELVES) {
    const events = [centred(rules, { type: 'lost', mark: 'setback' })];
    return { state: { ...before, outcome: 'lost' }, events };
  }
  const echo = {
    start: before.start,
    poses: itemsOf(before.trail),
    ...(rules.carryOver && { left: before.world }),
  };
  const returning = paceOf(rules).realTime ? RETURN_FRAMES : 0;
  const state = {
    ...beginLoop(rules, before.stage, [...before.echoes, echo]),
    start: before.start + before.tick + 1 + returning,
    returning,
    pointing: isPointing(before, controls),
  };
  const value = state.selves.length;
  return { state, events: [centred(rules, { type: 'loop', value, mark: 'stage' })] };
}

function keepReturning<State extends LoopState>(before: State, controls: Controls): Step<State> {
  const pointing = isPointing(before, controls);
  return { state: { ...before, returning: before.returning - 1, pointing }, events: NO_EVENTS };
}

function isPointing({ pointing }: LoopState, controls: Controls): boolean {
  if (controls.pointerMoved) return controls.pointer !== null;
  return pointing && controls.pressed.every((action) => action === 'press');
}

function centred({ field }: Pick<Game, 'field'>, event: Omit<GameEvent, 'x' | 'y'>): GameEvent {
  return { ...event, x: field.width / 2, y: field.height / 2 };
}
