/** The name of a level, which is also the action that sets it. */
export type Difficulty = 'easy' | 'medium' | 'hard';

/** What a difficulty sets. */
export interface Level {
  readonly difficulty: Difficulty;
  /** Balls are dropped from above this line. */
  readonly lineY: number;
  readonly boxWidth: number;
  /** For a ball in the box, before any bonus. */
  readonly points: number;
}

/** The level that a round starts on. */
export const EASY: Level = { difficulty: 'easy', lineY: 160, boxWidth: 80, points: 20 };

/** Every level, easiest first. */
export const LEVELS: readonly Level[] = [
  EASY,
  { difficulty: 'medium', lineY: 125, boxWidth: 48, points: 50 },
  { difficulty: 'hard', lineY: 90, boxWidth: 24, points: 120 },
];

/** The easier of two levels. */
export function easier(one: Level, other: Level): Level {
  return one.points <= other.points ? one : other;
}
