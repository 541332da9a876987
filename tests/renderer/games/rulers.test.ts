import { expect, test } from 'vitest';
import { drawChart } from '../../../renderer/games/pod-chase/backdrop';
import { GRAPH_PAPER } from '../../../renderer/games/shapes/palette';
import { paintPaper } from '../../../renderer/games/shapes/paper';
import { recordingBrush } from './recording-brush';

// Each scale is the field's width in a window of 800x600, over its width in units.
test.each([
  ['Pod Chase', 652 / 980, (brush) => drawChart(brush, 1)],
  ['Shapes', 492 / 600, (brush) => paintPaper(brush, GRAPH_PAPER)],
])('the numbers at the edges of %s are at least 12 pixels high', (_, scale, paint) => {
  const { brush } = recordingBrush();
  const sizes = [];
  brush.fillText = () => sizes.push(scale * Number(brush.font.match(/([\d.]+)px/)[1]));
  paint(brush);
  expect(sizes).not.toEqual([]);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
});
