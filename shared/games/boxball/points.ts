import { FRAMES_PER_SECOND } from '../../engine/game';
import { clamp } from '../../engine/maths';
import type { Attempt } from './ball';

const SPEED_BONUS_FRAMES = 5 * FRAMES_PER_SECOND;
const TOP_MULTIPLIER = 5;
const BOUNCES_FOR_FULL_BONUS = 4;

/** What a streak of so many balls in a row multiplies the last one's points by. */
export function multiplier(streak: number): number {
  return Math.min(streak, TOP_MULTIPLIER);
}

/**
 * The points for a ball in the box. Dropping it soon after the box was placed earns its difficulty's
 * points up to once more, and so does bouncing it in.
 */
export function pointsFor(attempt: Attempt, boxPlacedAt: number, streak: number): number {
  const { points } = attempt.difficulty;
  const waited = clamp(attempt.droppedAt - boxPlacedAt, 0, SPEED_BONUS_FRAMES);
  const speed = (points * (SPEED_BONUS_FRAMES - waited)) / SPEED_BONUS_FRAMES;
  const tricks = points * Math.min(attempt.bounces / BOUNCES_FOR_FULL_BONUS, 1);
  return Math.round(points + speed + tricks) * multiplier(streak);
}
