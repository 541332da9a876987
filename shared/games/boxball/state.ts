import { Dice } from '../../engine/dice';
import { NO_EVENTS, type GameEvent, type Step } from '../../engine/game';
import { contains, type Point } from '../../engine/geometry';
import type { Controls } from '../../engine/input';
import { msg } from '../../text/translate';
import { AREA } from './area';
import { Ball } from './ball';
import { Box } from './box';
import { DIFFICULTIES, type Difficulty } from './difficulty';
import { fly } from './flight';
import { pointsFor } from './points';
import type { BoxballStage } from './stage';

/** The message after a ball lands in the box. */
export const GOT_IT_IN = msg('You got it in!');

/** The message after a ball lands anywhere else. */
const TRY_AGAIN = msg('Try again!');

/** A round, in any mode but `echo`. Frames and balls are counted from the stage's start. */
export interface BoxballState {
  readonly stage: BoxballStage;
  readonly frame: number;
  readonly difficulty: Difficulty;
  readonly box: Box;
  readonly boxPlacedAt: number;
  /** Those in the air, oldest first. */
  readonly balls: readonly Ball[];
  /** Those not yet dropped. */
  readonly ballsLeft: number;
  readonly caught: number;
  readonly missed: number;
  readonly streak: number;
  readonly score: number;
  readonly message: string;
  readonly dice: number;
}

/** What a player brings to a stage. */
export type CarryOver = Pick<BoxballState, 'difficulty' | 'streak' | 'score' | 'dice'>;

/** The state at the start of a stage. */
export function beginStage(
  stage: BoxballStage,
  ballsLeft: number,
  carried: CarryOver,
): BoxballState {
  const dice = new Dice(carried.dice);
  const box = Box.place(stage.rail, carried.difficulty.boxWidth, dice);
  return {
    stage,
    frame: 0,
    difficulty: carried.difficulty,
    box,
    boxPlacedAt: 0,
    balls: [],
    ballsLeft,
    caught: 0,
    missed: 0,
    streak: carried.streak,
    score: carried.score,
    message: stage.greeting,
    dice: dice.state,
  };
}

/** One frame: the difficulty is set, things move, balls land, and a click drops a new one. */
export function playFrame(before: BoxballState, controls: Controls): Step<BoxballState> {
  const events: GameEvent[] = [];
  let state = controls.once === null ? before : setDifficulty(before, controls.once, events);
  state = land(advance(state, events), events);
  if (controls.pointer && controls.pressed.includes('press')) {
    state = click(state, controls.pointer, events);
  }
  return { state, events: events.length > 0 ? events : NO_EVENTS };
}

/** Whether a click at a point would drop a ball. */
export function canDrop(state: BoxballState, point: Point): boolean {
  return state.ballsLeft > 0 && contains(AREA, point) && point.y < state.difficulty.lineY;
}

/** Whether every ball has been dropped and has landed. */
export function isOutOfBalls(state: BoxballState): boolean {
  return state.ballsLeft === 0 && state.balls.length === 0;
}

function setDifficulty(state: BoxballState, action: string, events: GameEvent[]): BoxballState {
  const difficulty = DIFFICULTIES.find(({ name }) => name === action);
  if (!difficulty || difficulty === state.difficulty) return state;
  const box = state.box.resize(difficulty.boxWidth);
  events.push({
    type: 'difficulty',
    x: box.centre,
    y: difficulty.lineY,
    value: DIFFICULTIES.indexOf(difficulty),
  });
  return { ...state, difficulty, box, balls: state.balls.map((ball) => ball.under(difficulty)) };
}

function advance(state: BoxballState, events: GameEvent[]): BoxballState {
  const { stage, balls } = state;
  const frame = state.frame + 1;
  const flown = balls.length > 0 ? balls.map((ball) => fly(ball, stage, frame, events)) : balls;
  // Spelt out because this runs in every frame, and a spread is several times slower.
  return {
    stage,
    frame,
    difficulty: state.difficulty,
    box: state.box.slide(),
    boxPlacedAt: state.boxPlacedAt,
    balls: flown,
    ballsLeft: state.ballsLeft,
    caught: state.caught,
    missed: state.missed,
    streak: state.streak,
    score: state.score,
    message: state.message,
    dice: state.dice,
  };
}

// Balls that land together all meet the box where it stood, and a catch has the last word.
function land(state: BoxballState, events: GameEvent[]): BoxballState {
  if (!state.balls.some((ball) => ball.landed)) return state;
  const landed = state.balls.filter((ball) => ball.landed);
  const inside = landed.filter((ball) => state.box.holds(ball));
  let next: BoxballState = { ...state, balls: state.balls.filter((ball) => !ball.landed) };
  for (const ball of landed) if (!inside.includes(ball)) next = miss(next, ball, events);
  for (const ball of inside) next = catchBall(next, ball, events);
  return inside.length > 0 ? moveBox(next, events) : next;
}

function miss(state: BoxballState, { x }: Ball, events: GameEvent[]): BoxballState {
  events.push({ type: 'miss', x, y: AREA.height, mark: 'setback' });
  return { ...state, missed: state.missed + 1, streak: 0, message: TRY_AGAIN };
}

function catchBall(state: BoxballState, { x, attempt }: Ball, events: GameEvent[]): BoxballState {
  const streak = state.streak + 1;
  const points = pointsFor(attempt, state.boxPlacedAt, streak);
  events.push(
    { type: 'catch', x, y: AREA.height, value: streak },
    { type: 'points', x, y: AREA.height, value: points },
  );
  const score = state.score + points;
  return { ...state, caught: state.caught + 1, streak, score, message: GOT_IT_IN };
}

function moveBox(state: BoxballState, events: GameEvent[]): BoxballState {
  const dice = new Dice(state.dice);
  const box = state.box.move(dice);
  events.push({ type: 'box-moved', x: box.centre, y: AREA.height, value: box.x - state.box.x });
  return { ...state, box, boxPlacedAt: state.frame, dice: dice.state };
}

function click(state: BoxballState, point: Point, events: GameEvent[]): BoxballState {
  if (!canDrop(state, point)) {
    const tooLow = state.ballsLeft > 0 && contains(AREA, point);
    if (tooLow) events.push({ type: 'too-low', ...point });
    return state;
  }
  const ball = Ball.drop(point, state.difficulty, state.frame);
  events.push({ type: 'drop', x: ball.x, y: ball.y });
  return { ...state, balls: [...state.balls, ball], ballsLeft: state.ballsLeft - 1 };
}
