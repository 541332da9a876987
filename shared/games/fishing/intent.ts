import type { Point } from '../../engine/geometry';

const DISTRACTION_FRAMES = 80;

/** What a fish is up to. */
export interface Intent {
  readonly mood: 'cruising' | 'approaching' | 'fleeing' | 'hiding';
  /** Where it wants its centre to be, if anywhere. */
  readonly goal: Point | null;
  /** Its speed, as a multiple of the usual. */
  readonly speedFactor: number;
  /** The frame in which it loses interest. */
  readonly until: number;
}

/** Swimming to and fro, with nothing in mind. */
export const CRUISING: Intent = cruising(null, 0);

/** Swimming at the usual pace, maybe towards a goal, and heedless of bait `until` a frame. */
export function cruising(goal: Point | null, until: number): Intent {
  return { mood: 'cruising', goal, speedFactor: 1, until };
}

/** What is left of an intent after a collision: a flight goes on blindly, and an errand is off. */
export function interrupted(intent: Intent, frame: number): Intent {
  const { mood, goal, speedFactor, until } = intent;
  if (!goal) return intent;
  if (mood === 'fleeing') return { mood, goal: null, speedFactor, until };
  return cruising(null, frame + DISTRACTION_FRAMES);
}
