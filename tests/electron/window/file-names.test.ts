import { expect, test } from 'vitest';
import { suggestedName, withExtension } from '../../../electron/window/file-names';

test('a suggested name is the mode and the local time', () => {
  const id = { game: 'pod-chase', mode: 'par', rules: 1 };
  expect(suggestedName(id, new Date(2026, 0, 5, 9, 3, 7))).toBe('pod-chase-par-2026-01-05-090307');
});

test.each([
  ['/a.b/match', '/a.b/match.rewind'],
  ['match.', 'match.rewind'],
  ['match.v2', 'match.v2.rewind'],
  ['match.REWIND', 'match.REWIND'],
  ['match.xml', 'match.xml'],
])('%s is saved as %s', (typed, saved) => {
  expect(withExtension(typed, ['rewind', 'xml'])).toBe(saved);
});
