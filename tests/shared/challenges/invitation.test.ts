import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findInvitation, toInvitation } from '../../../shared/challenges/invitation';

const named = (name) => ({ game: 'pod-chase', mode: 'classic', name });
const NAMES = ['friday club', '2026-12-25', 'zoë’s c++ *club* 100%.', '金曜日 🎣', 'a/b_c & #1'];

test('the check is the end of the seed', () => {
  // That seed is 3895267170, or e82d0f62.
  expect(toInvitation(named('friday club'))).toBe('rewind:pod-chase/classic/friday+club/2d0f62');
});

describe.each(NAMES)('an invitation to %j', (name) => {
  const code = toInvitation(named(name));
  const intact = { challenge: named(name), intact: true };

  test.each([
    ['quoted in a chat', `> Al: “Try ${code}”.\r\n> Bo: ok`],
    ['with words straight after it', `${code}--be there`],
    ['in capitals', code.toUpperCase()],
    ['with spaces for its pluses', code.replaceAll('+', ' ')],
    ['escaped again', encodeURIComponent(code)],
    ['in the fragment of a link', new URL(`https://example.org/arcade.html#${code}`).href],
  ])('joins at once when it is %s', (_how, text) => {
    expect(findInvitation(text)).toEqual(intact);
  });

  test.each(['\n', '\r\n> > ', '\u200b'])('joins at once with %j put in anywhere', (put) => {
    for (let at = 1; at < code.length; at++) {
      expect(findInvitation(code.slice(0, at) + put + code.slice(at))).toEqual(intact);
    }
  });

  test('never joins another challenge, whatever happens to its name', () => {
    const start = 'rewind:pod-chase/classic/'.length;
    const place = fc.integer({ min: start, max: code.length });
    fc.assert(
      fc.property(place, fc.nat(20), fc.string({ maxLength: 3 }), (at, lost, put) => {
        const read = findInvitation(code.slice(0, at) + put + code.slice(at + lost));
        if (read.intact) expect(read).toEqual(intact);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test.each([
  ['rewind:pod-chase/classic/chess+night\nSee you!', 'chess night'],
  ['> rewind:pod-chase/classic/\n> chess+\n> night', 'chess night'],
  ['rewind:pod-chase%2Fclassic%2Fchess+night', 'chess night'],
  ['rewind:pod-chase/classic/chess+ni…', 'chess ni'],
  ['rewind:pod-chase/classic/chess+%2', 'chess %2'],
  ['rewind:pod-chase/classic/friday+clubs/2d0f62', 'friday clubs'],
  ['rewind:pod-chase/classic/', ''],
])('%j has no sound check, and gives %j to confirm', (text, name) => {
  expect(findInvitation(text)).toEqual({ challenge: named(name), intact: false });
});

test('other text is no invitation, and a mode with no challenges is refused', () => {
  expect(findInvitation('boxball/classic/friday club')).toBeNull();
  expect(() => findInvitation('rewind:shapes/studio/a')).toThrow(
    'no challenges in "shapes/studio"',
  );
});
