import type { Step } from '../../engine/game';
import type { Controls } from '../../engine/input';
import { itemAt } from '../../engine/item-at';
import { cos, DEGREE, sin } from '../../engine/maths';
import { Ball } from './ball';
import { helpInDrought, runCapsules } from './capsules';
import type { ModeConfig } from './mode-config';
import { FIELD } from './court';
import { burnFuses } from './demolition';
import { ballSpeed, fly } from './flight';
import { Frame } from './frame';
import { growSprouts, healBricks } from './growth';
import { runLaser } from './laser';
import { layBricks, type BreakoutLevel } from './level';
import { canMoveOn } from './moving-on';
import { Paddle, PADDLE_WIDTH } from './paddle';
import { clearBonus, COMBO_FRAMES, SPARE_LIFE_POINTS } from './scoring';
import { hasPower, type BreakoutState } from './state';

const LIVES = 3;

/** How long the bricks of the next level take to be laid. No ball is served meanwhile. */
export const LAYING_FRAMES = 70;

const MIDDLE = { x: FIELD.width / 2, y: FIELD.height / 2 };
const WIDE_PADDLE = 160;
const NARROW_PADDLE = 68;
const FROZEN_UNITS_PER_FRAME = 6;
const LEAST_SERVE_ANGLE = 12 * DEGREE;
const MOST_SERVE_ANGLE = 30 * DEGREE;

/** A round about to start on a level, with the ball on the paddle. */
export function setUp(
  config: ModeConfig,
  seed: number,
  levels: readonly BreakoutLevel[],
  level: number,
): BreakoutState {
  const frame = new Frame(config, {
    luck: seed,
    score: 0,
    lives: LIVES,
    won: false,
    levels,
    level,
    clock: 0,
    rally: 0,
    combo: 0,
    drought: 0,
    lull: 0,
    passedBy: 0,
    paddle: new Paddle(),
    balls: [],
    bricks: layBricks(itemAt(levels, level - 1)),
    capsules: [],
    powers: [],
    bolts: [],
    fuses: [],
    sprouts: [],
  });
  newBall(frame);
  return frame.finish().state;
}

/** One sixtieth of a second. */
export function playFrame(
  config: ModeConfig,
  before: BreakoutState,
  controls: Controls,
): Step<BreakoutState> {
  const frame = new Frame(config, before);
  const { state } = frame;
  state.clock++;
  movePaddle(frame, controls);
  countDrought(frame);
  moveBalls(frame, state.clock >= 0 && controls.held.includes('press'));
  runLaser(frame);
  burnFuses(frame);
  growSprouts(frame);
  healBricks(frame);
  runCapsules(frame);
  if (isCleared(state)) clearLevel(frame);
  else if (controls.once === 'move-on' && canMoveOn(state)) moveOn(frame);
  else if (state.balls.length === 0) loseLife(frame, itemAt(before.balls, 0).x);
  return frame.finish();
}

function movePaddle({ state }: Frame, controls: Controls): void {
  const unlessWide = hasPower(state, 'narrow') ? NARROW_PADDLE : PADDLE_WIDTH;
  const width = hasPower(state, 'wide') ? WIDE_PADDLE : unlessWide;
  const topSpeed = hasPower(state, 'frost') ? FROZEN_UNITS_PER_FRAME : Infinity;
  state.paddle = state.paddle.steer(controls, width, topSpeed);
}

function countDrought(frame: Frame): void {
  const { state } = frame;
  if (state.balls.every(({ grip }) => grip !== null)) return;
  state.drought++;
  state.lull++;
  if (state.drought >= COMBO_FRAMES && !hasPower(state, 'streak')) state.combo = 0;
  if (frame.config.powerUps) helpInDrought(frame);
}

function moveBalls(frame: Frame, serving: boolean): void {
  const { state } = frame;
  const speed = ballSpeed(frame.config, state);
  state.balls = state.balls.map((ball) => {
    if (ball.grip === null) return fly(frame, ball, speed);
    const held = state.paddle.hold(ball);
    if (!serving) return held;
    frame.emit('serve', held);
    return fly(frame, held.release(), speed);
  });
  if (!state.balls.some(isOut)) return;
  for (const { x } of state.balls.filter(isOut)) frame.emit('drain', { x, y: FIELD.height });
  state.balls = state.balls.filter((ball) => !isOut(ball));
}

function isOut({ y, radius }: Ball): boolean {
  return y - radius > FIELD.height;
}

function loseLife(frame: Frame, x: number): void {
  frame.emit('life-lost', { x, y: FIELD.height }, 0, 'setback');
  if (--frame.state.lives > 0) newBall(frame);
}

// A level with nothing to break is a picture: it stays until the player moves on.
function isCleared({ bricks, sprouts }: BreakoutState): boolean {
  return bricks.remaining === 0 && bricks.laid > 0 && sprouts.length === 0;
}

function clearLevel(frame: Frame): void {
  const { state } = frame;
  const isLast = state.level === state.levels.length;
  const bonus = clearBonus(state.clock) + (isLast ? state.lives * SPARE_LIFE_POINTS : 0);
  state.score += bonus;
  frame.emit('clear', MIDDLE, bonus, 'stage');
  nextLevel(frame);
}

function moveOn(frame: Frame): void {
  frame.state.passedBy++;
  frame.emit('move-on', MIDDLE, 0, 'stage');
  nextLevel(frame);
}

function nextLevel(frame: Frame): void {
  const { state } = frame;
  state.won = state.level === state.levels.length;
  if (state.won) return;
  state.level++;
  state.bricks = layBricks(itemAt(state.levels, state.level - 1));
  state.clock = -LAYING_FRAMES;
  state.lull = 0;
  state.fuses = state.sprouts = [];
  newBall(frame);
}

// All that the last ball earned goes with it.
function newBall({ state, dice }: Frame): void {
  const angle = dice.pick([-1, 1]) * dice.between(LEAST_SERVE_ANGLE, MOST_SERVE_ANGLE);
  state.balls = [state.paddle.hold(new Ball(0, 0, sin(angle), -cos(angle), 0))];
  state.rally = state.combo = state.drought = 0;
  state.capsules = state.powers = state.bolts = [];
}
