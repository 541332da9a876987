import { expect, test } from 'vitest';
import { drawComet } from '../../../../renderer/games/pod-chase/comet';
import { drawCraft } from '../../../../renderer/games/pod-chase/craft';
import { Pod } from '../../../../shared/games/pod-chase/pod';
import { recordingBrush } from '../recording-brush';

const ORIGIN = { x: 0, y: 0 };

/** The straight lines of the last path that was stroked: their middles, and slants in degrees. */
function topStrokes(draw) {
  const { brush, calls } = recordingBrush();
  draw(brush);
  const end = calls.findLastIndex(([name]) => name === 'stroke');
  const start = calls.findLastIndex(([name], index) => name === 'beginPath' && index < end);
  const strokes = [];
  let [turn, from] = [0, null];
  for (const [name, x, y] of calls.slice(start, end)) {
    if (name === 'rotate') turn += x;
    if (name === 'moveTo') from = { x, y };
    if (name !== 'lineTo') continue;
    const slant = Math.round(((Math.atan2(y - from.y, x - from.x) + turn) * 180) / Math.PI) % 180;
    strokes.push({ x: Math.round((from.x + x) / 2), y: Math.round((from.y + y) / 2), slant });
  }
  return strokes;
}

test('the player is marked #: two level bars across two that lean', () => {
  expect(topStrokes((brush) => drawCraft(brush, ORIGIN))).toEqual([
    { x: -4, y: 0, slant: 100 },
    { x: 1, y: -4, slant: 0 },
    { x: 4, y: 0, slant: 100 },
    { x: -1, y: 4, slant: 0 },
  ]);
});

test('a pod is marked *: three bars through its middle, 60 degrees apart', () => {
  expect(topStrokes((brush) => drawComet(brush, new Pod(1, 5, 'NE'), ORIGIN))).toEqual(
    [90, 150, 30].map((slant) => ({ ...ORIGIN, slant })),
  );
});
