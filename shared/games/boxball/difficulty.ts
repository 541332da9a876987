/** The name of a difficulty, which is also the action that sets it. */
export type DifficultyName = 'easy' | 'medium' | 'hard';

/** What a difficulty sets. */
export interface Difficulty {
  readonly name: DifficultyName;
  /** Balls are dropped from above this line. */
  readonly lineY: number;
  readonly boxWidth: number;
  /** For a ball in the box, before any bonus. */
  readonly points: number;
}

/** The difficulty that a round starts on. */
export const EASY: Difficulty = { name: 'easy', lineY: 160, boxWidth: 80, points: 20 };

/** Every difficulty, easiest first. */
export const DIFFICULTIES: readonly Difficulty[] = [
  EASY,
  { name: 'medium', lineY: 125, boxWidth: 48, points: 50 },
  { name: 'hard', lineY: 90, boxWidth: 24, points: 120 },
];

/** The easier of two difficulties. */
export function easier(one: Difficulty, other: Difficulty): Difficulty {
  return one.points <= other.points ? one : other;
}
