import type { Shape } from '../../shapes/shape';
import { growBy, moveTo, resizeTo, turnTo } from './edits';

const MOVE_UNITS_PER_FRAME = 6;
const RESIZE_UNITS_PER_FRAME = 4;
const TURN_DEGREES_PER_FRAME = 3;

/** The held actions that every mode has. */
export const HELD_ACTIONS = {
  press: 'held',
  left: 'held',
  right: 'held',
  up: 'held',
  down: 'held',
  grow: 'held',
  shrink: 'held',
  wider: 'held',
  narrower: 'held',
  'turn-left': 'held',
  'turn-right': 'held',
} as const;

/** A shape after one frame of the held keys; the very same shape if they ask for nothing. */
export function nudge(shape: Shape, held: readonly string[]): Shape {
  if (held.length === 0) return shape;
  const right = lean(held, 'left', 'right') * MOVE_UNITS_PER_FRAME;
  const down = lean(held, 'up', 'down') * MOVE_UNITS_PER_FRAME;
  const turn = lean(held, 'turn-left', 'turn-right') * TURN_DEGREES_PER_FRAME;
  const growth = lean(held, 'shrink', 'grow') * RESIZE_UNITS_PER_FRAME;
  const widening = lean(held, 'narrower', 'wider') * RESIZE_UNITS_PER_FRAME;

  let next = shape;
  if (right !== 0 || down !== 0) next = moveTo(next, next.x + right, next.y + down);
  if (turn !== 0) next = turnTo(next, next.rotation + turn);
  if (growth !== 0) next = growBy(next, growth);
  if (widening !== 0) next = resizeTo(next, next.width + widening, next.height);
  return next;
}

function lean(held: readonly string[], less: string, more: string): number {
  return Number(held.includes(more)) - Number(held.includes(less));
}
