import { itemAt } from '../engine/item-at';
import { DAILY_POOL } from '../games/pod-chase/echo/daily/pool';
import { poolLevel, WEEKDAYS } from '../games/pod-chase/echo/daily/weekdays';
import type { EchoLevel } from '../games/pod-chase/echo/level';
import { daysBetween, type Day } from './daily';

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
