import { expect, test } from 'vitest';
import { clockText, dateText, lengthText, ordinal } from '../../../renderer/wording/phrases';
import { findGame } from '../../../shared/games/registry';

const breakout = findGame({ game: 'breakout', mode: 'classic', rules: 1 });
const podChase = findGame({ game: 'pod-chase', mode: 'classic', rules: 1 });

test.each([
  [0, '0:00.00'],
  [1, '0:00.01'],
  [59, '0:00.98'],
  [3930, '1:05.50'],
  [216_000, '1:00:00.00'],
])('frame %i is %s on the clock', (frame, text) => {
  expect(clockText(breakout, frame)).toBe(text);
});

test('a turn-based game counts turns', () => {
  expect([clockText(podChase, 12), lengthText(podChase, 1), lengthText(podChase, 50)]).toEqual([
    'Turn 12',
    '1 turn',
    '50 turns',
  ]);
});

test('ranks read as English ordinals', () => {
  expect([1, 2, 3, 4, 11, 12, 13, 21, 112, 1002].map(ordinal).join(' ')).toBe(
    '1st 2nd 3rd 4th 11th 12th 13th 21st 112th 1,002nd',
  );
});

test('a date that the score file could not settle is shown as it was written', () => {
  expect(dateText('03/04/2026')).toBe('03/04/2026');
});
