import { modeKey } from '../engine/game';
import type { Definition } from '../engine/history/definition';
import { itemAt } from '../engine/item-at';
import { echoCustom } from '../games/pod-chase/echo/custom';
import { DAILY_POOL } from '../games/pod-chase/echo/daily/pool';
import { poolLevel, WEEKDAYS } from '../games/pod-chase/echo/daily/weekdays';
import type { EchoLevel } from '../games/pod-chase/echo/level';
import { levelKey } from '../levels/level-key';
import { levelKindOf } from '../levels/level-kind';
import { daysBetween, isDay, type Day } from './daily';

// Weeks are counted from here, so this never changes.
const FIRST_MONDAY = '2026-12-28';

/**
 * A day's Echo puzzle, to be played in `echo-custom`. It is the same for everyone and in every
 * release: easy on a Monday and hard at the weekend. Its par is proven.
 */
export function dailyPuzzle(day: Day): EchoLevel {
  const days = daysBetween(FIRST_MONDAY, day);
  const weekday = wrap(days, WEEKDAYS.length);
  const entries = itemAt(DAILY_POOL, weekday);
  const entry = itemAt(entries, wrap(Math.floor(days / WEEKDAYS.length), entries.length));
  return { ...poolLevel(entry, weekday), name: `Puzzle of ${day}` };
}

function wrap(number: number, length: number): number {
  return ((number % length) + length) % length;
}

/** The day whose puzzle a round is of. The level's name gives the day, and its layout must agree. */
export function puzzleDayOf({ id, content }: Pick<Definition, 'id' | 'content'>): Day | null {
  const level = content?.length === 1 ? content[0] : undefined;
  const day = level?.name.slice(-'YYYY-MM-DD'.length);
  if (!level || !day || !isDay(day) || modeKey(id) !== modeKey(echoCustom.id)) return null;
  const kind = levelKindOf(id);
  return levelKey(kind, level) === levelKey(kind, dailyPuzzle(day)) ? day : null;
}
