import type { Point, Size } from '../../../shared/engine/geometry';
import { clamp } from '../../../shared/engine/maths';
import type { Gesture, LevelEditor } from '../../games/level-editor';

type Grid = ReturnType<LevelEditor['grid']>;

/** How far each arrow moves the keyboard's cursor, in cells. */
export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A gesture at its press. */
export function beginGesture(at: Point, erases: boolean, shift: boolean): Gesture {
  return { from: at, to: at, path: [at], erases, shift, done: false };
}

/** A gesture that has moved on to a point. */
export function extendGesture(gesture: Gesture, to: Point, shift: boolean): Gesture {
  const hasMoved = to.x !== gesture.to.x || to.y !== gesture.to.y;
  return { ...gesture, to, path: hasMoved ? [...gesture.path, to] : gesture.path, shift };
}

/** The middle of the cell that lies some steps from a point's, and no further than the grid's edge. */
export function stepCursor({ origin, area, cell }: Grid, from: Point, step: Point): Point {
  const along = (offset: number, length: number, size: number, steps: number): number => {
    const last = Math.max(0, Math.round(length / size) - 1);
    return (clamp(Math.floor(offset / size) + steps, 0, last) + 0.5) * size;
  };
  return {
    x: origin.x + along(from.x - origin.x, area.width, cell.width, step.x),
    y: origin.y + along(from.y - origin.y, area.height, cell.height, step.y),
  };
}

/** Where on a field the pointer is, given the box that the field fills. It stops at the edges. */
export function pointOnField(field: Size, box: DOMRect, clientX: number, clientY: number): Point {
  return {
    x: clamp((clientX - box.left) / box.width, 0, 1) * field.width,
    y: clamp((clientY - box.top) / box.height, 0, 1) * field.height,
  };
}
