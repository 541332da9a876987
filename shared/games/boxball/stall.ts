import { Dice } from '../../engine/dice';
import { NO_EVENTS, type GameEvent, type Step } from '../../engine/game';
import { contains, type Point } from '../../engine/geometry';
import type { Controls } from '../../engine/input';
import { AREA } from './area';
import { Ball } from './ball';
import { Box } from './box';
import { fly } from './flight';
import { LEVELS, type Level } from './levels';
import { pointsFor } from './points';
import type { Stage } from './stage';

/** The message after a ball lands in the box. */
export const GOT_IT_IN = 'You got it in!';

/** The message after a ball lands anywhere else. */
const TRY_AGAIN = 'Try again!';

/** The state of a round, in either mode. Frames and balls are counted from the stage's start. */
export interface Stall {
  readonly stage: Stage;
  readonly frame: number;
  readonly level: Level;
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
export type Standing = Pick<Stall, 'level' | 'streak' | 'score' | 'dice'>;

/** The stall at the start of a stage. */
export function openStall(stage: Stage, ballsLeft: number, standing: Standing): Stall {
  const dice = new Dice(standing.dice);
  const box = Box.place(stage.track, standing.level.boxWidth, dice);
  return {
    stage,
    frame: 0,
    level: standing.level,
    box,
    boxPlacedAt: 0,
    balls: [],
    ballsLeft,
    caught: 0,
    missed: 0,
    streak: standing.streak,
    score: standing.score,
    message: stage.greeting,
    dice: dice.state,
  };
}

/** One frame: the level is set, things move, balls land, and a click drops a new one. */
export function playFrame(before: Stall, controls: Controls): Step<Stall> {
  const events: GameEvent[] = [];
  let stall = controls.once === null ? before : setLevel(before, controls.once, events);
  stall = land(advance(stall, events), events);
  if (controls.pointer && controls.pressed.includes('press')) {
    stall = click(stall, controls.pointer, events);
  }
  return { state: stall, events: events.length > 0 ? events : NO_EVENTS };
}

/** Whether a click at a point would drop a ball. */
export function canDrop(stall: Stall, point: Point): boolean {
  return stall.ballsLeft > 0 && contains(AREA, point) && point.y < stall.level.lineY;
}

/** Whether every ball has been dropped and has landed. */
export function isSpent(stall: Stall): boolean {
  return stall.ballsLeft === 0 && stall.balls.length === 0;
}

function setLevel(stall: Stall, action: string, events: GameEvent[]): Stall {
  const level = LEVELS.find(({ difficulty }) => difficulty === action);
  if (!level || level === stall.level) return stall;
  const box = stall.box.resize(level.boxWidth);
  events.push({ type: 'level', x: box.centre, y: level.lineY, value: LEVELS.indexOf(level) });
  return { ...stall, level, box, balls: stall.balls.map((ball) => ball.under(level)) };
}

function advance(stall: Stall, events: GameEvent[]): Stall {
  const { stage, balls } = stall;
  const frame = stall.frame + 1;
  const flown = balls.length > 0 ? balls.map((ball) => fly(ball, stage, frame, events)) : balls;
  // Spelt out because this runs in every frame, and a spread is several times slower.
  return {
    stage,
    frame,
    level: stall.level,
    box: stall.box.slide(),
    boxPlacedAt: stall.boxPlacedAt,
    balls: flown,
    ballsLeft: stall.ballsLeft,
    caught: stall.caught,
    missed: stall.missed,
    streak: stall.streak,
    score: stall.score,
    message: stall.message,
    dice: stall.dice,
  };
}

// Balls that land together all meet the box where it stood, and a catch has the last word.
function land(stall: Stall, events: GameEvent[]): Stall {
  if (!stall.balls.some((ball) => ball.landed)) return stall;
  const landed = stall.balls.filter((ball) => ball.landed);
  const inside = landed.filter((ball) => stall.box.holds(ball));
  let next: Stall = { ...stall, balls: stall.balls.filter((ball) => !ball.landed) };
  for (const ball of landed) if (!inside.includes(ball)) next = miss(next, ball, events);
  for (const ball of inside) next = catchBall(next, ball, events);
  return inside.length > 0 ? moveBox(next, events) : next;
}

function miss(stall: Stall, { x }: Ball, events: GameEvent[]): Stall {
  events.push({ type: 'miss', x, y: AREA.height, mark: 'setback' });
  return { ...stall, missed: stall.missed + 1, streak: 0, message: TRY_AGAIN };
}

function catchBall(stall: Stall, { x, attempt }: Ball, events: GameEvent[]): Stall {
  const streak = stall.streak + 1;
  const points = pointsFor(attempt, stall.boxPlacedAt, streak);
  events.push(
    { type: 'catch', x, y: AREA.height, value: streak },
    { type: 'points', x, y: AREA.height, value: points },
  );
  const score = stall.score + points;
  return { ...stall, caught: stall.caught + 1, streak, score, message: GOT_IT_IN };
}

function moveBox(stall: Stall, events: GameEvent[]): Stall {
  const dice = new Dice(stall.dice);
  const box = stall.box.move(dice);
  events.push({ type: 'box-moved', x: box.centre, y: AREA.height, value: box.x - stall.box.x });
  return { ...stall, box, boxPlacedAt: stall.frame, dice: dice.state };
}

function click(stall: Stall, point: Point, events: GameEvent[]): Stall {
  if (!canDrop(stall, point)) {
    const tooLow = stall.ballsLeft > 0 && contains(AREA, point);
    if (tooLow) events.push({ type: 'too-low', ...point });
    return stall;
  }
  const ball = Ball.drop(point, stall.level, stall.frame);
  events.push({ type: 'drop', x: ball.x, y: ball.y });
  return { ...stall, balls: [...stall.balls, ball], ballsLeft: stall.ballsLeft - 1 };
}
