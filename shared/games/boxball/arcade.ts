import { FRAMES_PER_SECOND, type Game, type GameEvent, type Step } from '../../engine/game';
import { msg } from '../../text/translate';
import { AREA } from './area';
import { COMMON_RULES, describeState, freshStart } from './common-rules';
import type { BoxballLevel } from './level';
import { buildStage } from './stage';
import { STAGES } from './stages';
import { beginStage, isOutOfBalls, playFrame, type BoxballState } from './state';

/** How many balls in the box clear a stage. */
export const CATCHES_TO_CLEAR = 3;

const POINTS_PER_SPARE_BALL = 25;
const MISSES_FOR_TWO_STARS = 2;
const CELEBRATION_FRAMES = 1.5 * FRAMES_PER_SECOND;
const MIDDLE = { x: AREA.width / 2, y: AREA.height / 2 };

/** Whether the stage has had all its catches. */
export function isCleared(state: BoxballState): boolean {
  return state.caught >= CATCHES_TO_CLEAR;
}

/** The stars that the stage has won: none until it is cleared, and three for no miss. */
export function stars(state: BoxballState): number {
  if (!isCleared(state)) return 0;
  if (state.missed === 0) return 3;
  return state.missed <= MISSES_FOR_TWO_STARS ? 2 : 1;
}

/** All that differs between the modes that are played stage by stage. */
interface StagesConfig {
  readonly mode: string;
  readonly rules: number;
  /** Played by a round that is given none. */
  readonly levels: readonly BoxballLevel[];
  readonly ballsPerStage: number;
}

/** Stages in a row, each cleared by three catches. Running out of balls in one ends the round. */
export function stagesMode(config: StagesConfig): Game<BoxballState, string, BoxballLevel> {
  const { mode, rules, ballsPerStage } = config;
  return {
    ...COMMON_RULES,
    id: { game: 'boxball', mode, rules },
    options: {},
    setup: (seed, { stage = 1 }, levels = config.levels) =>
      beginStage(buildStage(levels, stage), ballsPerStage, freshStart(seed)),
    step(state, controls) {
      const step = playFrame(state, controls);
      if (!isCleared(step.state)) return step;
      if (!isCleared(state)) return clearStage(step);
      const goesOn =
        isCelebrationOver(step.state) && state.stage.number < state.stage.levels.length;
      return goesOn ? nextStage(step, ballsPerStage) : step;
    },
    status: (state) => ({
      score: state.score,
      over: isCleared(state) ? isCelebrationOver(state) : isOutOfBalls(state),
    }),
    describe: (state) => ({
      ...describeState(state),
      stage: state.stage.number,
      stageName: state.stage.name,
      stars: stars(state),
    }),
  };
}

/** Fifteen stages with a sliding box, wind and pegs. */
export const ARCADE: Game<BoxballState, string, BoxballLevel> = {
  ...stagesMode({ mode: 'arcade', rules: 1, levels: STAGES, ballsPerStage: 10 }),
  options: {
    stage: { label: msg('Stage'), kind: 'whole', min: 1, max: STAGES.length, default: 1 },
  },
};

// The box was last placed by the catch that cleared the stage.
function isCelebrationOver(state: BoxballState): boolean {
  return state.frame - state.boxPlacedAt >= CELEBRATION_FRAMES;
}

function clearStage({ state, events }: Step<BoxballState>): Step<BoxballState> {
  const bonus = state.ballsLeft * POINTS_PER_SPARE_BALL;
  return {
    state: { ...state, balls: [], ballsLeft: 0, score: state.score + bonus },
    events: [...events, { type: 'cleared', ...MIDDLE, value: bonus }],
  };
}

function nextStage({ state, events }: Step<BoxballState>, balls: number): Step<BoxballState> {
  const stage = buildStage(state.stage.levels, state.stage.number + 1);
  const opened: GameEvent = { type: 'stage', ...MIDDLE, value: stage.number, mark: 'stage' };
  return { state: beginStage(stage, balls, state), events: [...events, opened] };
}
