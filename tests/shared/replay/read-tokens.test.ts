import { expect, test } from 'vitest';
import { framesOf, open, refusalOf, replayOf, replayWith } from './files';

test.each([
  ['', []],
  ['.', ['']],
  ['left RIGHT Press', ['left', 'right', 'press']],
  ['press+left+left', ['left press']],
  ['left*3 .*2', ['left', 'left', 'left', '', '']],
  ['@120,40 . left', ['120,40', '120,40', '120,40 left']],
  ['@120,40+press*2 @OUT', ['120,40 press', '120,40 press', '']],
  ['press+@1,2+left', ['1,2 left press']],
  ['@0,0 @-32767,32767 @-0,007', ['0,0', '-32767,32767', '0,7']],
  [' \t left\r\n\n  right ', ['left', 'right']],
  ['left\u202fright\u3000\u2003press\u2028', ['left', 'right', 'press']],
])('%j', (tokens, frames) => {
  expect(framesOf(open(replayOf(tokens)))).toEqual(frames);
});

test('the pointer stays from one span to the next', () => {
  const file = replayWith('<inputs><span>@5,6</span><span/><span>.</span></inputs>');
  expect(framesOf(open(file))).toEqual(['5,6', '5,6']);
});

test('a once action can share its frame with held ones', () => {
  expect(framesOf(open(replayOf('hard+press', 'boxball')))).toEqual(['press hard']);
});

test.each([
  ...['lef', 'lefty', '..', 'left,right', 'left@1,2', '1,2', 'constructor'].map((token) => [
    token,
    'is not a Breakout action',
  ]),
  ...['left+', '+left', 'left++right', '*3'].map((token) => [token, 'lacks an action']),
  ...['.*', '.*0', '.*-1', '.*1.5', '.*1e3', '.*2*2', 'left*2+right'].map((token) => [
    token,
    'must end with a whole number from 1',
  ]),
  ...['@', '@1', '@1,', '@,1', '@1,2,3', '@1.5,2', '@--1,2', '@32768,0', '@0,-32768', '@outer'].map(
    (token) => [token, 'is not a pointer'],
  ),
  ['@1,2+@out', 'has two pointers'],
  ['@out+@1,2', 'has two pointers'],
])('%s %s', (token, cause) => {
  expect(refusalOf(replayOf(`. ${token} .`))).toContain(`line 2: "${token}" ${cause}`);
});

test.each([
  ['pod-chase', 'N+E', 'has two actions that cannot share a frame: N and E.'],
  ['pod-chase', 'N+N', 'has two actions that cannot share a frame: N and N.'],
  ['boxball', 'easy+press+hard', 'has two actions that cannot share a frame: easy and hard.'],
  ['pod-chase', '.', 'has no move, and every Pod Chase frame needs one of N, S, E or W.'],
  ['pod-chase', '@1,2', 'has no move, and every Pod Chase frame needs one of N, S, E or W.'],
])('%s refuses %s', (game, token, cause) => {
  expect(refusalOf(replayOf(token, game))).toBe(`match.rewind, line 2: "${token}" ${cause}`);
});
