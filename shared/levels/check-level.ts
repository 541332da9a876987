import type { Level, LevelFormat, Problem } from '../engine/level';
import { writeLevel } from '../replay/level-xml';
import { buildXml } from '../replay/xml/build-xml';
import { Fault } from '../replay/xml/fault';
import { parseXml } from '../replay/xml/parse-xml';
import { customModeOf } from './custom-modes';

/** A problem, and whether it keeps the level from being played. */
export interface Finding extends Problem {
  /** A note is something that the author may well have meant. */
  readonly severity: 'error' | 'warning' | 'note';
}

/** All that an editor should show of a level: its errors or, if it has none, its warnings. */
export function checkLevel(kind: string, level: Level): Finding[] {
  const format = customModeOf(kind).levels;
  const own = format.errors(level);
  const errors = own.length > 0 ? own : readingErrors(format, level);
  if (errors.length > 0) return errors.map((problem) => ({ ...problem, severity: 'error' }));
  return format.warnings(level).map((problem) => ({ ...problem, severity: 'warning' }));
}

// A game's reader is the one place that knows the range of each number, so it is asked too.
function readingErrors(format: LevelFormat, level: Level): Problem[] {
  try {
    format.read(parseXml(buildXml({ level: writeLevel(format, level, 0) }), 'level'), level);
    return [];
  } catch (error) {
    if (error instanceof Fault) return [{ message: error.message, places: [] }];
    throw error;
  }
}
