import { modeKey } from '../engine/game';
import type { Challenge } from '../engine/history/challenge';
import { itemAt } from '../engine/item-at';
import type { Tries } from './tries';

const MILLISECONDS_PER_DAY = 86_400_000;

// Friends on different releases must agree on every day's mode, so this list never changes.
const ROTATION = [
  { game: 'pod-chase', mode: 'classic' },
  { game: 'fishing', mode: 'wild' },
  { game: 'boxball', mode: 'classic' },
  { game: 'shapes', mode: 'fit' },
] as const;

/** A date in the player's own calendar: `2026-12-25`. */
export type Day = string;

/** The day that a moment falls on, where the player is. */
export function dayOf(time: Date): Day {
  return spell(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()));
}

/** The day so many days later, or earlier. */
export function addDays(day: Day, days: number): Day {
  return spell(Date.parse(day) + days * MILLISECONDS_PER_DAY);
}

/** How many days one day is after another. */
export function daysBetween(first: Day, last: Day): number {
  return (Date.parse(last) - Date.parse(first)) / MILLISECONDS_PER_DAY;
}

/** A day's challenge. */
export function dailyChallenge(day: Day): Challenge {
  const number = Math.abs(Date.parse(day) / MILLISECONDS_PER_DAY);
  return { ...itemAt(ROTATION, number % ROTATION.length), name: day };
}

/** Whether some text spells a day that exists. */
export function isDay(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && spell(time) === text;
}

/** Whether a challenge is some day's. */
export function isDaily(challenge: Challenge): boolean {
  return isDay(challenge.name) && modeKey(dailyChallenge(challenge.name)) === modeKey(challenge);
}

/** For how many days in a row a player has played each day's challenge or puzzle. Today can still come. */
export function streakOf(
  tries: Tries,
  today: Day,
  puzzles: Iterable<[Day, { readonly onTheDay: boolean }]> = [],
): number {
  const days = new Set([
    ...tries.flatMap(({ challenge, onTheDay }) => (onTheDay ? challenge.name : [])),
    ...[...puzzles].flatMap(([day, { onTheDay }]) => (onTheDay ? day : [])),
  ]);
  const last = days.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (days.has(addDays(last, -streak))) streak++;
  return streak;
}

function spell(utcTime: number): Day {
  return new Date(utcTime).toISOString().replace(/T.*/, '');
}
