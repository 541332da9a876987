import { expect, test } from 'vitest';
import { readWholeNumber } from '../../../shared/scores/read-whole-number';

test.each([
  ...['4210', '04210', '+4210', "'4210", '4,210', '4.210', '4 210', '4\u202f210', "4'210"],
  ...['4210.0', '4210,00', '4,210.00', '4.210,00', '4.210E+03', '４２１０', '４，２１０'],
])('%s is 4210', (text) => {
  expect(readWholeNumber(text)).toBe(4210);
});

test.each([
  ['1,234,567', 1_234_567],
  ['12,34,567', 1_234_567],
  ['1.000.000', 1_000_000],
  ['0.000', 0],
  ['7E+00', 7],
  ['-0', 0],
  ['-1,500', -1500],
])('%s is %d', (text, value) => {
  expect(readWholeNumber(text)).toBe(value);
});

test.each([
  '',
  '4,21',
  '42.5',
  '4,210.5',
  '0,210',
  '4.21E+03',
  '4E+03',
  '4²',
  '0x10',
  'Infinity',
  '9'.repeat(17),
])('%j is not a whole number for certain', (text) => {
  expect(readWholeNumber(text)).toBeNull();
});
