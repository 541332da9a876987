import { DEGREE } from '../../engine/maths';
import { isBreakable, isFrail, type Brick, type BrickKind, type BrickSpec } from './brick';
import { shatter } from './demolition';
import type { Frame } from './frame';
import type { Power } from './power';

const MOST_BALLS = 9;
const MOST_LIVES = 6;
const SPLIT_ANGLE = 25 * DEGREE;
const JACKPOT_POINTS = 500;
const LIGHTNING_BRICKS = 5;
const PRIMED_BRICKS = 4;
const HARDENED_BRICKS = 8;

/** What the power-ups that act at once do. The rules ask after the others with `hasPower`. */
export const INSTANT_EFFECTS: Partial<Record<Power, (frame: Frame) => void>> = {
  multiball({ state }) {
    const twins = state.balls.flatMap((ball) => [ball.turn(-SPLIT_ANGLE), ball.turn(SPLIT_ANGLE)]);
    state.balls = [...state.balls, ...twins].slice(0, MOST_BALLS);
  },
  life({ state }) {
    state.lives = Math.min(MOST_LIVES, state.lives + 1);
  },
  jackpot({ state }) {
    state.score += JACKPOT_POINTS;
  },
  lightning(frame) {
    for (const brick of pickBricks(frame, LIGHTNING_BRICKS, isBreakable)) {
      frame.emit('lightning', brick.centreAt(frame.state.clock));
      shatter(frame, brick);
    }
  },
  quake(frame) {
    const sound = frame.state.bricks.list((spec) => isBreakable(spec) && !isFrail(spec));
    for (const brick of sound) change(frame, brick, brick.cracked(frame.state.clock));
  },
  primer: (frame) => recastGlass(frame, PRIMED_BRICKS, 'explosive'),
  harden: (frame) => recastGlass(frame, HARDENED_BRICKS, 'tough'),
};

function recastGlass(frame: Frame, count: number, kind: BrickKind): void {
  for (const brick of pickBricks(frame, count, (each) => each.kind === 'glass')) {
    change(frame, brick, brick.recast(kind));
  }
}

function change(frame: Frame, brick: Brick, changed: BrickSpec): void {
  const { state } = frame;
  state.bricks = state.bricks.replace(brick, changed);
  frame.emit('recast', brick.centreAt(state.clock));
}

function pickBricks(
  { state, dice }: Frame,
  count: number,
  wanted: (spec: BrickSpec) => boolean,
): Brick[] {
  return dice.shuffle(state.bricks.list(wanted)).slice(0, count);
}
