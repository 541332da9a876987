import { expect, test, vi } from 'vitest';
import { withExtension } from '../../../electron/window/file-dialogs';

vi.mock('electron', () => ({}));

test.each([
  ['/a.b/match', '/a.b/match.rewind'],
  ['match.', 'match.rewind'],
  ['match.v2', 'match.v2.rewind'],
  ['match.REWIND', 'match.REWIND'],
  ['match.xml', 'match.xml'],
])('%s is saved as %s', (typed, saved) => {
  expect(withExtension(typed, ['rewind', 'xml'])).toBe(saved);
});
