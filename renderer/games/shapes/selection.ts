import type { Point } from '../../../shared/engine/geometry';
import { DEGREE, TAU } from '../../../shared/engine/maths';
import { knobOf, placeOf, SIZE_HANDLES, type Handle } from '../../../shared/games/shapes/handles';
import { Circle } from '../../../shared/shapes/circle';
import { boxCorners, tracePolygon } from '../../../shared/shapes/outline';
import type { Shape } from '../../../shared/shapes/shape';
import { Square } from '../../../shared/shapes/square';
import { faintly } from '../../drawing/paint';
import type { Brush } from '../game-view';
import { fillShape, strokeShape } from './figure';
import { INKS, NAVY } from './palette';

/** The radius of the knob that turns a shape. */
export const KNOB_RADIUS = 11;

const CORNER_HANDLE_UNITS = 12;
const SIDE_HANDLE_UNITS = 8;
const UNWANTED_OPACITY = 0.45;
const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];

/**
 * Draws a selected shape's box, size handles and knob. The one that is held stands out, and if one job
 * is `wanted` the handles for the others are faint.
 */
export function drawSelection(
  brush: Brush,
  shape: Shape,
  line: string,
  held?: Handle,
  wanted?: Handle['job'],
): void {
  const opacityOf = (job: Handle['job']): number =>
    !wanted || job === wanted || job === held?.job ? 1 : UNWANTED_OPACITY;
  const knob = knobOf(shape);
  brush.beginPath();
  tracePolygon(brush, boxCorners(shape));
  if (knob) {
    const foot = shape.toField({ x: 0, y: (Math.sign(shape.toLocal(knob).y) * shape.height) / 2 });
    brush.moveTo(foot.x, foot.y);
    brush.lineTo(knob.x, knob.y);
  }
  brush.lineWidth = 1.25;
  brush.strokeStyle = line;
  brush.stroke();
  if (shape.kind === 'pie') drawWholeDisc(brush, shape, line);

  faintly(brush, opacityOf('resize'), () => drawSizeHandles(brush, shape, held));
  if (!knob) return;
  const colour = held?.job === 'turn' ? INKS.yellow : '#fff';
  faintly(brush, opacityOf('turn'), () => drawKnob(brush, knob, colour));
}

function drawSizeHandles(brush: Brush, shape: Shape, held?: Handle): void {
  for (const handle of SIZE_HANDLES) {
    const side = handle.across * handle.down === 0 ? SIDE_HANDLE_UNITS : CORNER_HANDLE_UNITS;
    const square = new Square({ ...placeOf(shape, handle), rotation: shape.rotation }, side);
    fillShape(brush, square, handle === held ? INKS.yellow : '#fff');
    strokeShape(brush, square, NAVY, 1.75);
  }
}

// A pie's box is that of its whole disc, which would otherwise look far too large for a thin slice.
function drawWholeDisc(brush: Brush, pie: Shape, line: string): void {
  brush.setLineDash([3, 5]);
  strokeShape(brush, new Circle(pie, pie.width / 2), line, 1.25);
  brush.setLineDash([]);
}

/** Draws the knob, with a curved arrow on it. */
function drawKnob(brush: Brush, { x, y }: Point, colour: string): void {
  brush.beginPath();
  brush.arc(x, y, KNOB_RADIUS, 0, TAU);
  brush.fillStyle = colour;
  brush.fill();
  brush.lineWidth = 1.75;
  brush.strokeStyle = NAVY;
  brush.stroke();
  brush.beginPath();
  brush.arc(x, y, 5.25, 30 * DEGREE, 315 * DEGREE);
  brush.stroke();
  brush.beginPath();
  tracePolygon(brush, [
    { x: x + 6.5, y: y - 6.5 },
    { x: x + 6.5, y: y - 0.75 },
    { x: x + 0.75, y: y - 0.75 },
  ]);
  brush.fillStyle = NAVY;
  brush.fill();
}

/** The CSS cursor over a handle. A size handle's arrow points the way that the shape is turned. */
export function cursorFor(shape: Shape, handle: Handle | null, held: boolean): string {
  if (!handle) return 'default';
  if (handle.job === 'move') return 'move';
  if (handle.job === 'turn') return held ? 'grabbing' : 'grab';
  const degrees = Math.atan2(handle.down, handle.across) / DEGREE + shape.rotation + 360;
  return RESIZE_CURSORS[Math.round(degrees / 45) % RESIZE_CURSORS.length] ?? 'default';
}
