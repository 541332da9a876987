import type { Pod } from './pod';

const FRESH_POD_POINTS = 100;
const POINTS_LOST_PER_TURN = 3;

// Every pod can be caught, however long it has flown, so none is ever worthless.
const STALE_POD_POINTS = 10;

/**
 * Paid for a turn that begins with no pod on the board. It is about what a turn of chasing earns,
 * so a round with few spawns can score as well as one with many, and the route decides.
 */
export const CLEAR_SKY_POINTS = 15;

/** The points for catching these pods at their present age. */
export function worthOf(pods: readonly Pod[]): number {
  return pods.reduce(
    (sum, { age }) =>
      sum + Math.max(STALE_POD_POINTS, FRESH_POD_POINTS - POINTS_LOST_PER_TURN * age),
    0,
  );
}
