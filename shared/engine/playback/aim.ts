import type { Point, Size } from '../geometry';
import { clamp } from '../maths';

/** The keys that move the pointer, with their directions. They are not actions of any game. */
export const AIM_DIRECTIONS: Readonly<Record<string, Point>> = {
  'aim-left': { x: -1, y: 0 },
  'aim-right': { x: 1, y: 0 },
  'aim-up': { x: 0, y: -1 },
  'aim-down': { x: 0, y: 1 },
};

// A tap moves one unit, for precision; a hold crosses the field in about a second and a half.
const ACCELERATION_FRAMES = 16;
const FRAMES_TO_CROSS = 80;

// High in the field, because things are dropped and lowered from above.
const START_HEIGHT_SHARE = 1 / 8;

/** Where the aiming keys take the pointer in one frame, once they have been down for `frames`. */
export function aim(
  from: Point | null,
  keys: readonly string[],
  frames: number,
  field: Size,
): Point {
  const topSpeed = field.width / FRAMES_TO_CROSS;
  const speed = Math.max(1, Math.round(topSpeed * Math.min(1, frames / ACCELERATION_FRAMES)));
  let { x, y } = from ?? { x: field.width / 2, y: field.height * START_HEIGHT_SHARE };
  for (const key of keys) {
    x += speed * (AIM_DIRECTIONS[key]?.x ?? 0);
    y += speed * (AIM_DIRECTIONS[key]?.y ?? 0);
  }
  return {
    x: Math.round(clamp(x, 1, field.width - 1)),
    y: Math.round(clamp(y, 1, field.height - 1)),
  };
}
