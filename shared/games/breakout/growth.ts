import { FRAMES_PER_SECOND } from '../../engine/game';
import { overlaps } from '../../shapes/sweep';
import type { BrickSpec } from './brick';
import type { Frame } from './frame';
import { around, boxOf, type GridSquare } from './grid';

const GROWN_BRICK: BrickSpec = { kind: 'glass', tint: 'green' };

// Long enough for the ball that broke it to get clear.
const SPROUT_FRAMES = 14;

const HEAL_FRAMES = 4 * FRAMES_PER_SECOND;
const FRAMES_BETWEEN_HEALS = 20;

/** Has the squares around a growing brick that was just broken fill up, in a moment. */
export function sow({ state }: Frame, { column, row }: GridSquare): void {
  state.sprouts = [...state.sprouts, { column, row, at: state.clock + SPROUT_FRAMES }];
}

/** Each sprout that is due fills the free squares around it with glass. */
export function growSprouts(frame: Frame): void {
  const { state } = frame;
  if (state.sprouts.length === 0) return;
  const due = state.sprouts.filter(({ at }) => at <= state.clock);
  state.sprouts = state.sprouts.filter(({ at }) => at > state.clock);
  for (const square of due.flatMap(around)) grow(frame, square);
}

/** Each healing brick that has been left alone for a while mends one hit. */
export function healBricks(frame: Frame): void {
  const { state } = frame;
  const { clock } = state;
  if (!state.bricks.heals || clock % FRAMES_BETWEEN_HEALS !== 0) return;
  const isDue = ({ kind, damage = 0, changedAt = 0 }: BrickSpec): boolean =>
    kind === 'healing' && damage > 0 && clock - changedAt >= HEAL_FRAMES;
  for (const brick of state.bricks.list(isDue)) {
    state.bricks = state.bricks.replace(brick, brick.healed(clock));
    frame.emit('heal', brick.centreAt(clock));
  }
}

function grow(frame: Frame, square: GridSquare): void {
  const { state } = frame;
  if (!state.bricks.hasRoomAt(square)) return;
  const box = boxOf(square, state.bricks.cell);
  if (state.balls.some((ball) => overlaps(ball, box))) return;
  state.bricks = state.bricks.with(square, GROWN_BRICK);
  frame.emit('grow', { x: box.x + box.width / 2, y: box.y + box.height / 2 });
}
