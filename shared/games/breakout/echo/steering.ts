import type { Controls } from '../../../engine/input';
import { itemAt } from '../../../engine/item-at';
import { clamp } from '../../../engine/maths';
import { BALL_RADIUS } from '../ball';
import { Paddle } from '../paddle';
import { PADDLE_REACH } from './flight';
import { BEAT_FRAMES, TILE_UNITS, xOf } from './grid';
import type { Bay, Layout } from './layout';

/** So wide that a paddle reaches just the balls that would touch it. */
export const ECHO_PADDLE_WIDTH = (2 * PADDLE_REACH + 1) * TILE_UNITS - 2 * BALL_RADIUS;

/** No flick of the mouse is faster, so no flick can stand in for a second self. */
export const TOP_COLUMNS_PER_BEAT = 5;

const TOP_UNITS_PER_FRAME = (TOP_COLUMNS_PER_BEAT * TILE_UNITS) / BEAT_FRAMES;

/** One self: a paddle, which never leaves its bay. */
export interface Player {
  readonly paddle: Paddle;
  readonly bay: Bay;
}

/** A self at the start of a loop. Where posts divide the floor, selves take its bays in turn. */
export function spawn({ bays }: Layout, index: number): Player {
  const bay = itemAt(bays, index % bays.length);
  return { paddle: new Paddle(xOf((bay.first + bay.last) / 2), ECHO_PADDLE_WIDTH), bay };
}

/** A self one frame on. It depends on the controls alone, so an echo's is its own for good. */
export function steer(player: Player, controls: Controls): Player {
  const { paddle, bay } = player;
  const steered = paddle.steer(controls, ECHO_PADDLE_WIDTH, TOP_UNITS_PER_FRAME);
  const centre = clamp(
    steered.centre,
    xOf(bay.first + PADDLE_REACH) - BALL_RADIUS,
    xOf(bay.last - PADDLE_REACH) + BALL_RADIUS,
  );
  if (centre !== steered.centre) return { paddle: new Paddle(centre, steered.width), bay };
  return steered === paddle ? player : { paddle: steered, bay };
}
