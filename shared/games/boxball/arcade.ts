import { FRAMES_PER_SECOND, type Game, type GameEvent, type Step } from '../../engine/game';
import { itemAt } from '../../engine/item-at';
import { AREA } from './area';
import { COMMON_RULES, describeStall, newcomer } from './common-rules';
import { STAGES } from './stages';
import { isSpent, openStall, playFrame, type Stall, type Standing } from './stall';

/** How many balls in the box clear a stage. */
export const CATCHES_TO_CLEAR = 3;

const BALLS_PER_STAGE = 10;
const POINTS_PER_SPARE_BALL = 25;
const MISSES_FOR_TWO_STARS = 2;
const APPLAUSE_FRAMES = 1.5 * FRAMES_PER_SECOND;
const MIDDLE = { x: AREA.width / 2, y: AREA.height / 2 };

/** The stage that a round is in, counting from 1. */
export function stageNumber(stall: Stall): number {
  return STAGES.indexOf(stall.stage) + 1;
}

/** Whether the stage has had all its catches. */
export function isCleared(stall: Stall): boolean {
  return stall.caught >= CATCHES_TO_CLEAR;
}

/** The stars that the stage has won: none until it is cleared, and three for no miss. */
export function stars(stall: Stall): number {
  if (!isCleared(stall)) return 0;
  if (stall.missed === 0) return 3;
  return stall.missed <= MISSES_FOR_TWO_STARS ? 2 : 1;
}

/** Fifteen stages with a sliding box, wind and pegs. Running out of balls in one ends the round. */
export const ARCADE: Game<Stall, 'stage'> = {
  ...COMMON_RULES,
  id: { game: 'boxball', mode: 'arcade', rules: 1 },
  options: { stage: { label: 'Stage', kind: 'whole', min: 1, max: STAGES.length, default: 1 } },
  setup: (seed, { stage }) => openStage(stage, newcomer(seed)),
  step(stall, controls) {
    const step = playFrame(stall, controls);
    if (!isCleared(step.state)) return step;
    if (!isCleared(stall)) return clearStage(step);
    const goesOn = isApplauded(step.state) && stageNumber(stall) < STAGES.length;
    return goesOn ? nextStage(step) : step;
  },
  status: (stall) => ({
    score: stall.score,
    over: isCleared(stall) ? isApplauded(stall) : isSpent(stall),
  }),
  describe: (stall) => ({
    ...describeStall(stall),
    stage: stageNumber(stall),
    stageName: stall.stage.name,
    stars: stars(stall),
  }),
};

function openStage(number: number, standing: Standing): Stall {
  return openStall(itemAt(STAGES, number - 1), BALLS_PER_STAGE, standing);
}

// The box was last placed by the catch that cleared the stage.
function isApplauded(stall: Stall): boolean {
  return stall.frame - stall.boxPlacedAt >= APPLAUSE_FRAMES;
}

function clearStage({ state, events }: Step<Stall>): Step<Stall> {
  const bonus = state.ballsLeft * POINTS_PER_SPARE_BALL;
  return {
    state: { ...state, balls: [], ballsLeft: 0, score: state.score + bonus },
    events: [...events, { type: 'cleared', ...MIDDLE, value: bonus }],
  };
}

function nextStage({ state, events }: Step<Stall>): Step<Stall> {
  const number = stageNumber(state) + 1;
  const opened: GameEvent = { type: 'stage', ...MIDDLE, value: number, mark: 'stage' };
  return { state: openStage(number, state), events: [...events, opened] };
}
