import { Refusal } from '../refusal';
import { t } from '../text/translate';
import { quoted } from '../text/wording';
import type { Rect } from './geometry';
import type { Json } from './json';
import type { LevelElement, LevelNode } from './level-element';

/** What every game's levels have. A level is plain data, which can cross threads and be copied. */
export interface Level {
  readonly name: string;
  /** Empty if nobody is named. */
  readonly author: string;
}

/** Something wrong with a level. */
export interface Problem {
  /** A sentence for the level's author. */
  readonly message: string;
  /** Where on the field, unless it is about the level as a whole. */
  readonly places: readonly Rect[];
}

/** How a game's levels are read, written and checked. */
export interface LevelFormat<Own extends Level = Level, State = unknown> {
  /** Played by a round that is given no level. */
  readonly sample: Own;
  /** What a new level starts as. */
  readonly blank: Own;
  /** The levels of the game's other modes, which a player may copy. */
  readonly builtIn: readonly Own[];
  /** The level in a `<level>` element. Faults an unknown sign or a number out of range. */
  read(element: LevelElement, credits: Level): Own;
  /** What goes inside that element. */
  write(level: Own): LevelNode;
  /** What keeps a level from being played. A pack may hold such a draft; a round may not. */
  errors(level: Own): readonly Problem[];
  /** What its author should know of a level that has no errors. It may take some milliseconds. */
  warnings(level: Own): readonly Problem[];
  /** All of a level that affects play, and nothing else: no names and no colours. */
  essence(level: Own): Json;
  /** Whether a round that is over has cleared all its levels, and passed none by. */
  isCleared(state: State): boolean;
}

/** Refuses levels that a round cannot be played on. */
export function checkPlayable(format: LevelFormat | undefined, levels: readonly Level[]): void {
  if (!format) throw new Refusal(t('This mode plays only its own levels.'));
  if (levels.length === 0) throw new Refusal(t('A round needs at least one level.'));
  for (const level of levels) {
    const [error] = format.errors(level);
    if (error)
      throw new Refusal(
        t('Level {name}: {problem}', { name: quoted(level.name), problem: error.message }),
      );
  }
}

/** A problem if it has any places, and else none. */
export function problemAt(places: readonly Rect[], message: string): Problem[] {
  return places.length > 0 ? [{ message, places }] : [];
}
