/** The length of a day. */
export const DAY_MS = 86_400_000;

const EPOCH_YEAR = 1970;
const MEAN_YEAR_DAYS = 365.2425;
const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** A day of the Gregorian calendar. Months and days count from 1. */
export type CivilDate = readonly [year: number, month: number, day: number];

/** How many days a date lies after 1 January 1970, or null if the calendar has no such date. */
export function dayNumber([year, month, day]: CivilDate): number | null {
  if (!(day >= 1 && day <= daysInMonth(year, month))) return null;
  let days = newYearsDay(year) + day - 1;
  for (let earlier = 1; earlier < month; earlier++) days += daysInMonth(year, earlier);
  return days;
}

/** Milliseconds since 1970 as an ISO 8601 time in UTC, with a fraction only if there is one. */
export function isoTime(time: number): string {
  const days = Math.floor(time / DAY_MS);
  const [year, month, day] = civilDate(days);
  const ms = time - days * DAY_MS;
  const clock = [ms / 3_600_000, (ms / 60_000) % 60, (ms / 1000) % 60].map((part) => pad(part, 2));
  const fraction = ms % 1000 === 0 ? '' : `.${pad(ms % 1000, 3)}`;
  return `${pad(year, 4)}-${pad(month, 2)}-${pad(day, 2)}T${clock.join(':')}${fraction}Z`;
}

function civilDate(days: number): CivilDate {
  let year = EPOCH_YEAR + Math.floor(days / MEAN_YEAR_DAYS) + 1;
  while (newYearsDay(year) > days) year--;
  let [month, day] = [1, days - newYearsDay(year) + 1];
  while (day > daysInMonth(year, month)) day -= daysInMonth(year, month++);
  return [year, month, day];
}

function newYearsDay(year: number): number {
  return 365 * (year - EPOCH_YEAR) + leapYearsBefore(year) - leapYearsBefore(EPOCH_YEAR);
}

function leapYearsBefore(year: number): number {
  return Math.floor((year - 1) / 4) - Math.floor((year - 1) / 100) + Math.floor((year - 1) / 400);
}

function daysInMonth(year: number, month: number): number {
  const leapDay = month === 2 ? leapYearsBefore(year + 1) - leapYearsBefore(year) : 0;
  return (MONTH_DAYS[month - 1] ?? 0) + leapDay;
}

function pad(number: number, digits: number): string {
  return String(Math.floor(number)).padStart(digits, '0');
}
