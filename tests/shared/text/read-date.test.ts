import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDate } from '../../../shared/text/read-date';

test.each([
  ...['2026-12-25T10:30:00Z', '2026-12-25 10:30', '2026-12-25t10:30:00+00:00', '2026/12/25 10:30'],
  ...['2026-12-25T16:00:00+05:30', '2026-12-25 05:30:00 -0500', '2026-12-25 10:30:00 UTC'],
  ...['25/12/2026 10:30', '12/25/2026 10:30 AM', '12/25/26 10:30', '25.12.2026, 10:30:00'],
  ...['25 Dec 2026 10:30', '25-Dec-26 10:30', 'December 25th, 2026 at 10:30 a.m.'],
  ...['Fri Dec 25 2026 11:30:00 GMT+0100 (Central European Standard Time)'],
  ...['2026年12月25日 10:30', '2026-12-25 23:30+13', '2026-12-25 20:30 +1000'],
  ...['Fri, 25 Dec 2026 10:30:00 GMT', '46381.4375', '46381,4375', '1798194600', '1798194600000'],
])('%s', (text) => {
  expect(readDate(text)).toEqual({ time: 1_798_194_600_000, iso: '2026-12-25T10:30:00Z' });
});

test.each([
  ['2026-03-04', '2026-03-04T00:00:00Z'],
  ['June 5, 2026', '2026-06-05T00:00:00Z'],
  ['Sept 5 2026', '2026-09-05T00:00:00Z'],
  ['04/04/2026', '2026-04-04T00:00:00Z'],
  ['29 August 2024 12:05 AM', '2024-08-29T00:05:00Z'],
  ['2024-02-29 12:05 pm', '2024-02-29T12:05:00Z'],
  ['2026-12-31T23:30:00.25-01:00', '2027-01-01T00:30:00.250Z'],
])('%s is %s', (text, iso) => {
  expect(readDate(text).iso).toBe(iso);
});

test.each(['03/04/2026', '3.4.2026 10:30', '25/12/26'])('%s could be read two ways', (text) => {
  expect(readDate(text)).toBeNull();
});

test.each([
  '',
  'yesterday',
  '2026-02-29T00:00:00Z',
  '2026-13-01',
  '2O26-12-25',
  '2026-12-25 10:30+99:99',
  '2026-12-25 24:00',
  '2026-12-25 10:30 EST',
])('%j is no date that can be placed', (text) => {
  expect(readDate(text)).toBeNull();
});

test("the calendar agrees with JavaScript's own", () => {
  const dates = fc.date({ min: new Date('1001'), max: new Date('9999'), noInvalidDate: true });
  const agrees = (date) => {
    const iso = date.toISOString();
    const moment = { time: date.getTime(), iso: iso.replace('.000', '') };
    expect(readDate(iso.replace('T', ' '))).toEqual(moment);
    expect(readDate(iso)).toEqual({ ...moment, iso });
  };
  fc.assert(fc.property(dates, agrees), { seed: 5, numRuns: 500 });
});
