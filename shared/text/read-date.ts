import { DAY_MS, dayNumber, isoTime, type CivilDate } from './calendar';

/** A moment in time. */
export interface Moment {
  /** Milliseconds since 1970. */
  readonly time: number;
  /** ISO 8601, in UTC. */
  readonly iso: string;
}

const LONGEST_DATE = 80;
const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

const OWN_SPELLING = /^(\d{4})-(\d\d)-(\d\d)T([01]\d|2[0-3]):([0-5]\d):([0-5]\d)(?:\.(\d{3}))?Z$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/;
const CLOCK = /(?:t|\s)(\d\d?):(\d\d)(?::(\d\d)([.,]\d+)?)?\s*(?:([ap])\.?m\.?)?\s*(.*)$/;
const ZONE = /^(?:z|utc|gmt)?\s*(?:([+-])(0?\d|1[0-4])(?::?([0-5]\d))?(?: \(.*\))?)?$/;

// Spreadsheets count days from 30 December 1899. Five digits cover the years 1927 to 2173.
const SERIAL_DAY = /^\d{5}([.,]\d+)?$/;
const SERIAL_OF_1970 = 25_569;
const UNIX_TIME = /^(\d{10})(\d{3})?$/;

// A day to spare at each end keeps the year at four digits in every zone.
const EARLIEST = Number(dayNumber([1000, 1, 2])) * DAY_MS;
const LATEST = Number(dayNumber([9999, 12, 31])) * DAY_MS;

/**
 * A date as people and spreadsheets spell it, in UTC unless it names a zone. Null if it is no date,
 * or could be read two ways (`03/04/2026`).
 */
export function readDate(text: string): Moment | null {
  if (text.length > LONGEST_DATE) return null;
  const own = OWN_SPELLING.exec(text);
  const time = own ? readOwnSpelling(own) : readTime(text.toLowerCase());
  if (time === null || time < EARLIEST || time > LATEST) return null;
  return { time, iso: own ? text : isoTime(time) };
}

// Nearly every row of a score file comes this way, which is several times quicker than the other.
function readOwnSpelling(parts: RegExpExecArray): number | null {
  const part = (index: number): number => Number(parts[index] ?? 0);
  const day = dayNumber([part(1), part(2), part(3)]);
  const seconds = (part(4) * 60 + part(5)) * 60 + part(6);
  return day === null ? null : day * DAY_MS + seconds * 1000 + part(7);
}

function readTime(text: string): number | null {
  if (UNIX_TIME.test(text)) return Number(text.padEnd(13, '0'));
  if (SERIAL_DAY.test(text)) {
    const days = Number(text.replace(',', '.')) - SERIAL_OF_1970;
    return Math.round((days * DAY_MS) / 1000) * 1000;
  }
  const clock = CLOCK.exec(text);
  const day = readDay(text.slice(0, clock?.index).replace(WEEKDAY, ''));
  const sinceMidnight = clock ? readClock(clock) : 0;
  return day === null || sinceMidnight === null ? null : day * DAY_MS + sinceMidnight;
}

function readDay(text: string): number | null {
  const parts = text
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(?<=\d)(st|nd|rd|th)\b|\bat$/g, '')
    .split(/[\s,./年月日-]+/)
    .filter((part) => part !== '');
  if (parts.length !== 3) return null;
  const dates = readings(parts).filter((date) => !date.some(Number.isNaN));
  const days = new Set(dates.map(dayNumber));
  days.delete(null);
  const [only = null] = days;
  return days.size === 1 ? only : null;
}

/** Each order in which somebody writes a date's three parts. */
function readings([first = '', second = '', third = '']: readonly string[]): CivilDate[] {
  const yearFirst: CivilDate = [year(first), month(second), small(third)];
  if (/^\d{4}$/.test(first)) return [yearFirst];
  const yearLast: CivilDate[] = [
    [year(third), month(second), small(first)],
    [year(third), month(first), small(second)],
  ];
  // `25-Dec-26` is how spreadsheets write it, and always has its day first.
  return Number.isNaN(small(second)) ? yearLast : [...yearLast, yearFirst];
}

function year(part: string): number {
  if (/^\d\d$/.test(part)) return 2000 + Number(part);
  return /^\d{4}$/.test(part) ? Number(part) : NaN;
}

function month(part: string): number {
  return part.length < 3 ? small(part) : MONTHS.findIndex((name) => name.startsWith(part)) + 1;
}

function small(part: string): number {
  return /^\d\d?$/.test(part) ? Number(part) : NaN;
}

/** Milliseconds since midnight in UTC. */
function readClock(clock: RegExpExecArray): number | null {
  const [, hour, minute, second = '0', fraction = '', half, rest = ''] = clock;
  const zone = ZONE.exec(rest);
  if (!zone || Number(hour) > (half ? 12 : 23) || Number(minute) > 59 || Number(second) > 59) {
    return null;
  }
  const [, sign, zoneHours = '0', zoneMinutes = '0'] = zone;
  const offset = (Number(zoneHours) * 60 + Number(zoneMinutes)) * (sign === '-' ? -1 : 1);
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  const seconds = (hours * 60 + Number(minute) - offset) * 60 + Number(second);
  return seconds * 1000 + Number(fraction.slice(1, 4).padEnd(3, '0'));
}
