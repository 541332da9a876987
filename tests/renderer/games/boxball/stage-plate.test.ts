import { expect, test } from 'vitest';
import { drawStagePlate } from '../../../../renderer/games/boxball/stage-cards';
import { Line } from '../../../../shared/engine/history/line';
import { ARCADE } from '../../../../shared/games/boxball/arcade';
import { recordingBrush } from '../recording-brush';

test.each([
  [160, 172],
  [90, 102],
])('the stage’s ribbon hangs under a line at %i, clear of a ball that is aimed', (lineY, y) => {
  const { state } = Line.begin(ARCADE, 1).end;
  const { brush, calls } = recordingBrush();
  drawStagePlate(brush, { ...state, difficulty: { ...state.difficulty, lineY } });
  expect(calls.find(([name]) => name === 'transform').at(-1)).toBe(y);
});
