import { expect, test } from 'vitest';
import { drawAimNote } from '../../../../renderer/games/boxball/signs';
import { Line } from '../../../../shared/engine/history/line';
import { CLASSIC } from '../../../../shared/games/boxball/classic';
import { recordingBrush } from '../recording-brush';

test.each([
  [null, true],
  [{ x: -50, y: 100 }, true],
  [{ x: 200, y: 300 }, true],
  [{ x: 200, y: 100 }, false],
])('with the pointer at %j, the player is told to aim: %s', (pointer, isTold) => {
  const { state } = Line.begin(CLASSIC, 1).play([{ pointer, held: [], once: null }]).end;
  const { brush, calls } = recordingBrush();
  drawAimNote(brush, { state, pointer });
  expect(calls.some(([, text]) => text === 'Aim above the line')).toBe(isTold);
});
