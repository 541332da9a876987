import { utc } from '@date-fns/utc';
import { parse } from 'date-fns/parse';

/** A moment in time. */
interface Moment {
  /** Milliseconds since 1970. */
  readonly time: number;
  /** ISO 8601, in UTC. */
  readonly iso: string;
}

// Any of ` ,./-` may stand between the parts. `MMMM` takes a month's short name too.
const DAY_FORMATS = [
  ...['yyyy M d', 'yyyy MMMM d', 'yyyyMMdd', 'yy M d'],
  ...['d M yyyy', 'd MMMM yyyy', 'd M yy', 'd MMMM yy'],
  ...['M d yyyy', 'MMMM d yyyy', 'M d yy', 'MMMM d yy'],
];
const CLOCK_FORMATS = ['H:mm', 'H:mm:ss', 'h:mma', 'h:mm:ssa'];

const LONGEST_DATE = 80;
const OWN_SPELLING = /^\d{4}-\d\d-(\d\d)T\d\d:\d\d:\d\d(\.\d{3})?Z$/;
const FILLERS = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|(?<=sep)t\b|\bat$/g;
const CLOCK = /[t\s](\d\d?:\d\d(?::\d\d)?)(?:(?<=:\d\d:\d\d)[.,](\d+))?\s*([ap]\.?m\.?)?\s*(.*)$/;
const ZONE = /^(?:z|utc|gmt)?\s*(?:([+-])(0?\d|1[0-4])(?::?([0-5]\d))?(?: \(.*\))?)?$/;

// Spreadsheets count days from 30 December 1899. Five digits cover the years 1927 to 2173.
const SERIAL_DAY = /^\d{5}([.,]\d+)?$/;
const SERIAL_OF_1970 = 25_569;
const DAY_SECONDS = 86_400;
const UNIX_TIME = /^(\d{10})(\d{3})?$/;

// A day to spare at each end keeps the year at four digits in every zone.
const [EARLIEST, LATEST] = [Date.UTC(1000, 0, 2), Date.UTC(9999, 11, 31)];
// A year of two digits is within fifty of this one.
const MID_CENTURY = Date.UTC(2050, 0);

// Rows of a score file come day by day, and trying every format takes a tenth of a millisecond.
let lastDay = { text: '', time: NaN };

/**
 * A date as people and spreadsheets spell it, in UTC unless it names a zone. Null if it is no date,
 * or could be read two ways (`03/04/2026`).
 */
export function readDate(text: string): Moment | null {
  if (text.length > LONGEST_DATE) return null;
  const own = OWN_SPELLING.exec(text);
  const date = new Date(own ? text : readTime(text.toLowerCase()));
  const time = date.getTime();
  // `Date` would carry 30 February over into March.
  if (!isInRange(time) || (own && date.getUTCDate() !== Number(own[1]))) return null;
  return { time, iso: own ? text : date.toISOString().replace('.000', '') };
}

function readTime(text: string): number {
  if (UNIX_TIME.test(text)) return Number(text.padEnd(13, '0'));
  if (SERIAL_DAY.test(text)) {
    return Math.round((Number(text.replace(',', '.')) - SERIAL_OF_1970) * DAY_SECONDS) * 1000;
  }
  const clock = CLOCK.exec(text);
  const day = text.slice(0, clock?.index);
  if (day !== lastDay.text) lastDay = { text: day, time: readDay(day) };
  return lastDay.time + (clock ? readClock(clock) : 0);
}

/** NaN unless all the formats that fit agree. */
function readDay(text: string): number {
  const parts = text.replace(FILLERS, '').replace(/[\s,./年月日-]+/g, ' ');
  const days = DAY_FORMATS.map((format) => timeOf(parts.trim(), format, MID_CENTURY));
  const [only = NaN, another] = new Set(days.filter(isInRange));
  return another === undefined ? only : NaN;
}

/** Milliseconds since midnight in UTC. */
function readClock([, clock = '', fraction = '', half = '', zone = '']: RegExpExecArray): number {
  const [known, sign, hours = '0', minutes = '0'] = ZONE.exec(zone) ?? [];
  const offset = (Number(hours) * 60 + Number(minutes)) * (sign === '-' ? -60_000 : 60_000);
  for (const format of known === undefined ? [] : CLOCK_FORMATS) {
    const time = timeOf(clock + half, format, 0);
    if (time >= 0) return time - offset + Number(fraction.slice(0, 3).padEnd(3, '0'));
  }
  return NaN;
}

function timeOf(text: string, format: string, reference: number): number {
  return parse(text, format, reference, { in: utc }).getTime();
}

function isInRange(time: number): boolean {
  return time >= EARLIEST && time <= LATEST;
}
