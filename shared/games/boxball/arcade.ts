import { FRAMES_PER_SECOND, type Game, type GameEvent, type Step } from '../../engine/game';
import { itemAt } from '../../engine/item-at';
import { AREA } from './area';
import { COMMON_RULES, describeState, freshStart } from './common-rules';
import { STAGES } from './stages';
import { isSpent, beginStage, playFrame, type BoxballState, type CarryOver } from './state';

/** How many balls in the box clear a stage. */
export const CATCHES_TO_CLEAR = 3;

const BALLS_PER_STAGE = 10;
const POINTS_PER_SPARE_BALL = 25;
const MISSES_FOR_TWO_STARS = 2;
const APPLAUSE_FRAMES = 1.5 * FRAMES_PER_SECOND;
const MIDDLE = { x: AREA.width / 2, y: AREA.height / 2 };

/** The stage that a round is in, counting from 1. */
export function stageNumber(state: BoxballState): number {
  return STAGES.indexOf(state.stage) + 1;
}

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

/** Fifteen stages with a sliding box, wind and pegs. Running out of balls in one ends the round. */
export const ARCADE: Game<BoxballState, 'stage'> = {
  ...COMMON_RULES,
  id: { game: 'boxball', mode: 'arcade', rules: 1 },
  options: { stage: { label: 'Stage', kind: 'whole', min: 1, max: STAGES.length, default: 1 } },
  setup: (seed, { stage }) => openStage(stage, freshStart(seed)),
  step(state, controls) {
    const step = playFrame(state, controls);
    if (!isCleared(step.state)) return step;
    if (!isCleared(state)) return clearStage(step);
    const goesOn = isApplauded(step.state) && stageNumber(state) < STAGES.length;
    return goesOn ? nextStage(step) : step;
  },
  status: (state) => ({
    score: state.score,
    over: isCleared(state) ? isApplauded(state) : isSpent(state),
  }),
  describe: (state) => ({
    ...describeState(state),
    stage: stageNumber(state),
    stageName: state.stage.name,
    stars: stars(state),
  }),
};

function openStage(number: number, carried: CarryOver): BoxballState {
  return beginStage(itemAt(STAGES, number - 1), BALLS_PER_STAGE, carried);
}

// The box was last placed by the catch that cleared the stage.
function isApplauded(state: BoxballState): boolean {
  return state.frame - state.boxPlacedAt >= APPLAUSE_FRAMES;
}

function clearStage({ state, events }: Step<BoxballState>): Step<BoxballState> {
  const bonus = state.ballsLeft * POINTS_PER_SPARE_BALL;
  return {
    state: { ...state, balls: [], ballsLeft: 0, score: state.score + bonus },
    events: [...events, { type: 'cleared', ...MIDDLE, value: bonus }],
  };
}

function nextStage({ state, events }: Step<BoxballState>): Step<BoxballState> {
  const number = stageNumber(state) + 1;
  const opened: GameEvent = { type: 'stage', ...MIDDLE, value: number, mark: 'stage' };
  return { state: openStage(number, state), events: [...events, opened] };
}
