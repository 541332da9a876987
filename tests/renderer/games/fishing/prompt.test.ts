import { expect, test } from 'vitest';
import { drawTimeLeft, drawWarning } from '../../../../renderer/games/fishing/prompt';
import { recordingBrush } from '../recording-canvas';

function warningAt(frame, bait = { worms: 12, onHook: false }) {
  const brush = recordingBrush();
  drawWarning(brush, { tuning: { roundFrames: 7200 }, fishing: { frame }, bait });
  return brush.calls.join('\n').match(/Time left: \d+|Out of worms/)?.[0] ?? null;
}

test('the last ten seconds of a round of 7,200 frames are counted down', () => {
  expect([6599, 6600, 7199, 7200].map((frame) => warningAt(frame))).toEqual([
    null,
    'Time left: 10',
    'Time left: 1',
    null,
  ]);
});

test('an empty tin is mentioned once the last worm has left the hook, until time is short', () => {
  expect(warningAt(3000, { worms: 0, onHook: true })).toBe(null);
  expect(warningAt(3000, { worms: 0, onHook: false })).toBe('Out of worms');
  expect(warningAt(6900, { worms: 0, onHook: false })).toBe('Time left: 5');
});

test.each([
  [0, 1040],
  [1800, 780],
  [7200, 0],
])('at frame %i of 7,200, the bar of time left is %i units long', (frame, length) => {
  const bars = [];
  const brush = { fillRect: (x, _y, width) => bars.push([x, width]) };
  drawTimeLeft(brush, { tuning: { roundFrames: 7200 }, fishing: { frame } });
  expect(bars).toEqual([[0, length]]);
});
