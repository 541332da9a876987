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
export const CRUISING: Intent = { mood: 'cruising', goal: null, speedFactor: 1, until: 0 };

/** What is left of an intent after a collision: a flight goes on blindly, and an errand is off. */
export function interrupted(intent: Intent, frame: number): Intent {
  if (!intent.goal) return intent;
  if (intent.mood === 'fleeing') return { ...intent, goal: null };
  return { ...CRUISING, until: frame + DISTRACTION_FRAMES };
}
