import type { Point } from '../../../../shared/engine/geometry';
import { moveTo, resizeTo } from '../../../../shared/games/shapes/edits';
import { Grip } from '../../../../shared/games/shapes/grip';
import { BODY, handleNear, type Handle } from '../../../../shared/games/shapes/handles';
import { shapeOf, type FitLevel } from '../../../../shared/games/shapes/level';
import { NEW_SHAPE } from '../../../../shared/games/shapes/studio';
import type { Shape, ShapeKind } from '../../../../shared/shapes/shape';
import { isClick, snapPoint, withUi } from '../../draft';
import type { Gesture } from '../../level-editor';
import { add, remove, reshape, selectionOf, type ShapesDraft } from './pieces';

/** The paper's finest ruling, on which a new piece has its corners. */
export const RULING_UNITS = 10;

const HANDLE_REACH = 12;

/** The frontmost piece at a point. */
export function pieceAt({ pieces }: FitLevel, point: Point): number | null {
  const index = pieces.findLastIndex((piece) => shapeOf(piece).contains(point));
  return index < 0 ? null : index;
}

/** The selected piece's knob or size handle at a point. */
export function handleAt(draft: ShapesDraft, point: Point): Handle | null {
  const piece = selectionOf(draft);
  return piece && handleNear(shapeOf(piece), point, HANDLE_REACH);
}

/** The piece that a click puts down. */
export function stamped(kind: ShapeKind, at: Point): Shape {
  return NEW_SHAPE[kind](snapPoint(at, RULING_UNITS));
}

/** What a gesture makes of a draft, with the tool in hand. */
export function drag(start: ShapesDraft, gesture: Gesture): ShapesDraft {
  const { level, ui } = start;
  const picked = withUi(start, { selected: pieceAt(level, gesture.from) });
  if (gesture.erases) return remove(picked);
  if (ui.tool !== 'select') {
    return withUi(add(start, ui.ink, drawn(ui.tool, gesture)), { tool: 'select' });
  }
  const handle = handleAt(start, gesture.from);
  if (isClick(gesture)) return handle ? start : picked;
  // A selected piece can be dragged out from under others.
  const selection = selectionOf(start);
  const keeps = handle !== null || (selection && shapeOf(selection).contains(gesture.from));
  return reshape(keeps ? start : picked, (shape) => dragged(shape, handle ?? BODY, gesture));
}

function drawn(kind: ShapeKind, gesture: Gesture): Shape {
  const from = snapPoint(gesture.from, RULING_UNITS);
  const to = snapPoint(gesture.to, RULING_UNITS);
  const shape = stamped(kind, from);
  if (from.x === to.x && from.y === to.y) return shape;
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const side = Math.max(across, down);
  const sized = shape.keepsProportions
    ? resizeTo(shape, side, side)
    : resizeTo(shape, across, down);
  return moveTo(
    sized,
    from.x + (to.x < from.x ? -0.5 : 0.5) * sized.width,
    from.y + (to.y < from.y ? -0.5 : 0.5) * sized.height,
  );
}

// Half the ruling keeps on it the sides of a piece that is an odd number of rulings wide.
function dragged(shape: Shape, handle: Handle, { from, to, shift }: Gesture): Shape {
  const step = shift || handle.job === 'turn' ? 1 : RULING_UNITS / 2;
  const by = snapPoint({ x: to.x - from.x, y: to.y - from.y }, step);
  return new Grip(shape, handle, from).dragTo({ x: from.x + by.x, y: from.y + by.y });
}
