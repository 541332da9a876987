import type { LoopState } from '../../../engine/echo/loop-state';
import { beginLoop, timeLoop, type EchoGame } from '../../../engine/echo/time-loop';
import type { Step } from '../../../engine/game';
import type { EchoLevel } from './level';
import { ECHO_LEVELS } from './level-format';
import { echo } from './rules';
import { stageOf, type PodStage } from './stage';
import type { PodWorld } from './terrain';
import type { PodSelf } from './turn';

type State = LoopState<PodStage, PodWorld, PodSelf>;

const loops = timeLoop({
  ...echo.loopRules,
  id: { game: 'pod-chase', mode: 'echo-custom', rules: 1 },
  stages: [],
});

/** Echo levels that the round is given, in order. After one is won, any move opens the next. */
export const echoCustom: EchoGame<PodStage, PodWorld, PodSelf, string, EchoLevel> = {
  ...loops,
  options: {},
  levels: ECHO_LEVELS,
  setup: (_seed, _options, levels = [ECHO_LEVELS.sample]) =>
    beginLoop(loops.loopRules, stageOf(levels), []),
  step: (state, controls) =>
    state.outcome === 'won' ? nextLevel(state) : loops.step(state, controls),
  status: ({ outcome, stage }) => ({
    score: 0,
    over: outcome === 'lost' || (outcome === 'won' && stage.number === stage.levels.length),
  }),
  describe: (state) => ({ ...loops.describe(state), stage: state.stage.number }),
  fingerprint: (state) => [state.stage.number, ...loops.fingerprint(state)],
};

function nextLevel({ stage: won, start, tick }: State): Step<State> {
  const stage = stageOf(won.levels, won.number + 1);
  return {
    state: { ...beginLoop(loops.loopRules, stage, []), start: start + tick + 1 },
    events: [{ type: 'stage', ...stage.start, value: stage.number, mark: 'stage' }],
  };
}
