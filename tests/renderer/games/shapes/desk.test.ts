import { beforeAll, expect, test, vi } from 'vitest';
import { paintDesk } from '../../../../renderer/games/shapes/desk';
import { STUDIO } from '../../../../shared/games/shapes/studio';
import { Square } from '../../../../shared/shapes/square';
import { CANVAS_GLOBALS, recordingBrush } from '../recording-canvas';

beforeAll(() => void vi.stubGlobal('Path2D', CANVAS_GLOBALS.Path2D));

/** Squares of 40 units along one row, of which the last is selected. */
function deskOf(...places) {
  const empty = STUDIO.setup(1, {});
  const shapes = places.reduce((list, x) => list.add(new Square({ x, y: 300 }, 40)), empty.shapes);
  return { ...empty, shapes };
}

function shapesPainted(state, before) {
  const brush = recordingBrush();
  paintDesk(brush, state, before);
  return brush.calls.filter((call) => call === 'fill()').length;
}

test('a fresh desk has every shape but the selected one', () => {
  expect(shapesPainted(deskOf(100, 120, 300, 500))).toBe(3);
});

test('dragging the selected shape repaints nothing, even after a seek has made the others anew', () => {
  expect(shapesPainted(deskOf(100, 120, 300, 110), deskOf(100, 120, 300, 500))).toBe(0);
});

test('selecting another shape repaints only what touches it and the one that was put down', () => {
  const before = deskOf(100, 120, 300, 500);
  const after = { ...before, shapes: before.shapes.selectAt({ x: 135, y: 300 }) };
  // The square at 100 shows again where it was covered, and the one at 500 joins the desk.
  expect(shapesPainted(after, before)).toBe(2);
});

test('a shape that a larger one hides is left out, and one that peeps out is not', () => {
  const underCover = (x) => {
    const desk = deskOf(x);
    const shapes = desk.shapes.add(new Square({ x: 300, y: 300 }, 200)).selectAt({ x: 0, y: 0 });
    return shapesPainted({ ...desk, shapes });
  };
  expect([underCover(300), underCover(390)]).toEqual([1, 2]);
});
