import type { Level, Problem } from '../engine/level';
import { customModeOf } from './custom-modes';

/** A problem, and whether it keeps the level from being played. */
export interface Finding extends Problem {
  readonly severity: 'error' | 'warning';
}

/** All that an editor should show of a level: its errors or, if it has none, its warnings. */
export function checkLevel(game: string, level: Level): Finding[] {
  const format = customModeOf(game).levels;
  const errors = format.errors(level);
  if (errors.length > 0) return errors.map((problem) => ({ ...problem, severity: 'error' }));
  return format.warnings(level).map((problem) => ({ ...problem, severity: 'warning' }));
}
