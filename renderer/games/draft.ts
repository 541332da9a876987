import type { Point, Size } from '../../shared/engine/geometry';
import type { Level } from '../../shared/engine/level';
import type { Draft, Gesture, LevelEditor } from './level-editor';

// A hand that means to click moves a little.
const CLICK_UNITS = 3;

const NUDGES: Readonly<Record<string, Point>> = {
  'Alt+Left': { x: -1, y: 0 },
  'Alt+Right': { x: 1, y: 0 },
  'Alt+Up': { x: 0, y: -1 },
  'Alt+Down': { x: 0, y: 1 },
};

/** A draft with some of its level changed. If nothing differs it is the same draft, and no step of undo. */
export function withChanges<Own extends Level, Ui>(
  draft: Draft<Own, Ui>,
  changes: Partial<NoInfer<Own>>,
): Draft<Own, Ui> {
  const level = { ...draft.level, ...changes };
  return JSON.stringify(level) === JSON.stringify(draft.level) ? draft : { ...draft, level };
}

/** A draft with something else in hand, or selected. */
export function withUi<Own extends Level, Ui>(
  { level, ui }: Draft<Own, Ui>,
  changes: Partial<NoInfer<Ui>>,
): Draft<Own, Ui> {
  return { level, ui: { ...ui, ...changes } };
}

/** Whether a gesture has stayed where it was pressed. */
export function isClick({ from, path }: Gesture): boolean {
  return path.every(({ x, y }) => Math.hypot(x - from.x, y - from.y) <= CLICK_UNITS);
}

/** The way that a key nudges the selection, if it does. */
export function nudgeOf(key: string): Point | undefined {
  return NUDGES[key];
}

/** The nearest multiple of a step. It is never -0, which a file does not keep. */
export function snap(value: number, step: number): number {
  return Math.round(value / step) * step + 0;
}

/** The point of a square grid that is nearest to a point. */
export function snapPoint({ x, y }: Point, step: number): Point {
  return { x: snap(x, step), y: snap(y, step) };
}

/** A grid on which the keyboard's cursor stops at every multiple of a step, up to a field's edges. */
export function latticeOver(
  { width, height }: Size,
  step: number,
): ReturnType<LevelEditor['grid']> {
  return {
    origin: { x: -step / 2, y: -step / 2 },
    area: { width: width + step, height: height + step },
    cell: { width: step, height: step },
  };
}
