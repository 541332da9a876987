import { expect, test } from 'vitest';
import { frameCount } from '../../../shared/engine/history/input-codec';
import { open, refusalOf, replayOf, replayWith } from './files';

const MB = 1024 * 1024;
const TWELVE_HOURS = 'limit of 12 hours (2,592,000 frames';

test('a file may have 64 MB, and not a byte more', () => {
  const padded = (size) => Buffer.alloc(size, ' ').fill(replayOf('.'), 0, replayOf('.').length);
  expect(frameCount(open(padded(64 * MB)).main.inputs)).toBe(1);
  expect(refusalOf(padded(64 * MB + 1))).toContain('limit of 64 MB');
});

test('a file may have 12 hours of frames, and not one more', () => {
  expect(frameCount(open(replayOf('.*2591999 left')).main.inputs)).toBe(2_592_000);
  expect(refusalOf(replayOf('.*2592000 left'))).toContain(TWELVE_HOURS);
});

test.each([
  '.*999999999999',
  `.*${'9'.repeat(400)}`,
  '.*4294967297',
  '.&#42;999999999999',
  '.*999<!-- -->999<![CDATA[999]]>999',
])('%s is refused before anything is expanded', (tokens) => {
  expect(refusalOf(replayOf(tokens))).toContain(TWELVE_HOURS);
});

test('branches count towards the frames', () => {
  const span = '<span>.*1300000</span>';
  const file = replayWith(`<inputs>${span}</inputs>\n<branch at="0">${span}</branch>`);
  expect(refusalOf(file)).toContain(`line 3: The replay is longer than the ${TWELVE_HOURS}`);
});

test('the spans of an unknown element do not', () => {
  const file = replayWith('<inputs><span>.</span></inputs><draft><span>.*9999999</span></draft>');
  expect(frameCount(open(file).main.inputs)).toBe(1);
});

test('a file may have 16 levels of nesting, and not one more', () => {
  const nested = (levels) => replayWith(`<inputs/>${'<a>'.repeat(levels)}${'</a>'.repeat(levels)}`);
  expect(open(nested(15)).definition.seed).toBe(42);
  for (const levels of [16, 5000])
    expect(refusalOf(nested(levels))).toContain('limit of 16 levels');
});

test.each([
  ['elements', '<a/>', 300_000, 'limit of 300,000 elements'],
  ['attributes', '<a b="" c="" d="" e=""/>', 60_000, 'limit of 300,000 elements'],
  ['stray end tags', '</a>', 300_000, 'limit of 300,000 elements'],
  ['comments', '<!---->', 300_000, 'limit of 300,000 elements'],
  ['references', '&lt;', 300_000, 'limit of 300,000 elements'],
  ['characters in a tag', `<a b="${'c'.repeat(16_384)}"/>`, 1, 'limit of 16,384 characters'],
  ['characters in all tags', `<a b="${'c'.repeat(16_000)}"/>`, 1100, 'limit of 16 MB'],
])('too many %s are refused', (_name, piece, count, limit) => {
  expect(refusalOf(replayWith(`<inputs/>${piece.repeat(count)}`))).toContain(limit);
});
