import { FRAMES_PER_SECOND } from '../../engine/game';
import type { Point } from '../../engine/geometry';
import type { Frame } from './frame';
import { hasPower } from './state';

/** A combo ends when no brick takes damage for this long. */
export const COMBO_FRAMES = 100;
const BRICKS_PER_MULTIPLE = 5;
const TOP_MULTIPLIER = 8;

const CLEAR_POINTS = 500;
const PAR_SECONDS = 180;
const POINTS_PER_SECOND_SAVED = 5;

/** What each life is worth when the last level is cleared. */
export const SPARE_LIFE_POINTS = 1000;

/** What a combo of so many bricks multiplies points by. */
export function comboMultiplier(combo: number): number {
  return Math.min(TOP_MULTIPLIER, 1 + Math.floor(combo / BRICKS_PER_MULTIPLE));
}

/** Scores a broken brick that is worth `points` on its own. */
export function scoreBrick(frame: Frame, points: number, at: Point): void {
  const { state, config } = frame;
  const multiplier = config.multiplier === 'level' ? state.level : extendCombo(frame, at);
  const won = points * multiplier * (hasPower(state, 'double') ? 2 : 1);
  state.score += won;
  frame.emit('points', at, won);
}

/** The bonus for clearing a level in so many frames. */
export function clearBonus(frames: number): number {
  const saved = Math.max(0, PAR_SECONDS - Math.floor(frames / FRAMES_PER_SECOND));
  return CLEAR_POINTS + saved * POINTS_PER_SECOND_SAVED;
}

function extendCombo(frame: Frame, at: Point): number {
  const before = comboMultiplier(frame.state.combo);
  const multiplier = comboMultiplier(++frame.state.combo);
  if (multiplier > before) frame.emit('combo', at, multiplier);
  return multiplier;
}
