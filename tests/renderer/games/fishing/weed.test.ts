import { expect, test } from 'vitest';
import { bladeOutline } from '../../../../renderer/games/fishing/scenery/weed';
import { recordingBrush } from '../recording-brush';

test('a blade of weed is four Bézier curves, up to its tip and back to its root', () => {
  const { calls } = recordingBrush();
  bladeOutline({ x: 100, y: 580, height: 80, width: 10, lean: 0, phase: 0 }, 0);
  const curves = calls.filter(([name]) => name === 'bezierCurveTo');
  expect(curves.map((curve) => curve.at(-1))).toEqual([540, 500, 540, 580]);
});
